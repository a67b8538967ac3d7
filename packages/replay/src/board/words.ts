// The words of a typed board, which are the same in every family's.
import { parseCard, parseMove, quote, type Card } from '@patience/rules';
import { UNKNOWN, UNKNOWN_CARD, type CardReader } from '../cards.js';
import { MAX_DEAL_LENGTH } from '../limits.js';
import { refuse } from '../read-error.js';

export const COMMENT: RegExp = /^#(?!#(?:\s+\S\S\S?)*\s*$)/;
export const NOTE_AT_END: RegExp = /\s#(?!#).*/;
export const EMPTY_PLACE: RegExp = /^(?:[CDHS♣♦♥♠]\uFE0F?\p{Dash}0|[\p{Dash}*_]+|\.\.?|\(?(?:empty|none)\)?)$/iu;
export const WORDS: RegExp = /<?[^\s:,;"<>\u200B]+>?|[<>]/g;

/** Such a line could count the redeals that were made, that are left or that are allowed. */
export const REDEAL_COUNT: RegExp = /^(?:re-?deals?|pass(?:es)?)\b[^:=]{0,20}:\s*\d/i;

export const BY_ROWS: string = 'if its lines are rows, write each column on a line instead, from the bottom card up';
export const EMPTY_COLUMNS: string = 'write an empty column as a lone ":"';

/** The note by which a board says that it has not merely left its brackets out. */
export const ALL_FACE_UP: RegExp = /#[\t \xA0]*all[\t \xA0]face[\t \xA0-]?up[\t \xA0.]*$/im;
export const MARK_HIDDEN: string = 'write face-down cards like <7H>, or add the line "# all face up"';

export const STOCK: RegExp = /^(?:talon|stock(?: ?pile)?|deck|draw pile)\b/i;

export function checkBoardLength(length: number): void {
  if (length > MAX_DEAL_LENGTH) refuse(`a board holds at most ${MAX_DEAL_LENGTH} characters`);
}

/** Some programs print the stock between two arrows, as in `==> 4H QH <==`. */
const ARROWS: RegExp = /[=-]{1,9}>(.*?)<[=-]{1,9}(?=\s*$)/;

/** Each card keeps its place in the line. */
export function withoutArrows(line: string): string {
  return STOCK.test(line) ? line.replace(ARROWS, (all, cards: string) => cards.padStart(all.lastIndexOf('<'))) : line;
}

/** The columns of a fresh deal with these heights, if the lines are its rows as they lie on a table. */
export function fromRows<Item>(lines: readonly (readonly Item[])[], heights: readonly number[]): Item[][] | undefined {
  const widths = Array.from({ length: Math.max(...heights) }, (_, row) => heights.filter((each) => each > row).length);
  if (widths.join() !== lines.map(({ length }) => length).join()) return undefined;
  const left = lines.map((row) => [...row]);
  return heights.map((height) => left.slice(0, height).map((row) => row.shift() as Item));
}

/** Whether lines could be the rows of a table with so many columns: the first is full, and none is wider than the last. */
export function mayBeRows(lines: readonly (readonly unknown[])[], columns: number): boolean {
  return lines.every(({ length }, at) => (at === 0 ? length === columns : length <= lines[at - 1].length));
}

export const bare = (word: string): string => word.replace(/^<(?=.)|(?<=.)>$/g, '');

/** `H-6`, as the solvers write a foundation, is `6H`. */
export const rankFirst = (word: string): string => word.replace(/^(\D\uFE0F?)\p{Dash}(.+)$/u, '$2$1');

/** Whether a word is a card, known or not, or the mark of an empty place. */
export const isPlace = (word: string): boolean =>
  parseCard(rankFirst(bare(word))) !== undefined || UNKNOWN_CARD.test(bare(word)) || EMPTY_PLACE.test(word);

export function readPlace(word: string, read: CardReader): Card[] {
  if (parseMove(word)) refuse(`${quote(word)} is a move; convert the board to a record, and add the moves to that`);
  const inParentheses = word.startsWith('(') && parseCard(word.replace(/[()]/g, ''));
  if (inParentheses) refuse(`a face-down card is written like <${inParentheses}>`);
  return EMPTY_PLACE.test(word) ? [] : [read(bare(word))];
}

/** Whether each card of a pile is face down. One pair of brackets may hold several. */
export function marksOf(words: readonly string[]): boolean[] {
  let open = false;
  const marks = words
    .filter((word) => !EMPTY_PLACE.test(word))
    .map((word) => {
      const down = open || word.startsWith('<');
      if (!down && word.endsWith('>')) refuse('this > closes no <');
      open = down && !word.endsWith('>');
      return down;
    });
  return open ? refuse('the face-down cards of this column have no closing >') : marks;
}

/** How many of a pile's cards are face down, from a mark for each. */
export function countFaceDown(cards: readonly Card[], marks: readonly boolean[]): number {
  const count = marks.lastIndexOf(true) + 1;
  const up = marks.slice(0, count).findIndex((down, at) => !down && cards[at] !== UNKNOWN);
  return up < 0 ? count : refuse(`${cards[up]} is face up, and lies under the face-down ${cards[count - 1]}`);
}
