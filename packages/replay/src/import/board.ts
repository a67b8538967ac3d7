// The board text of Freecell Solver and PySolFC: a line for each column, from the bottom card up, and a labelled line
// for each other kind of pile. A face-down card is in angle brackets.
import { isCard, parseCard, quote, rankOf, suitOf, type Card } from '@patience/rules';
import { readCard } from '../cards.js';
import { placeIn, placed, refuse } from '../read-error.js';
import { ALL_FACE_UP, COMMENT, EMPTY_PLACE, NOTE_AT_END, REDEAL_COUNT, STOCK, WORDS } from './board-words.js';
import { countFaceDown, isPlace, marksOf, rankFirst, readPlace, withoutArrows } from './board-words.js';
import { foundationsWith, type Piles, type Typed } from './piles.js';

const LABELS = {
  foundations: /^(?:foundations?|founds?|home)\b/i,
  cells: /^(?:(?:free[\s-]?)?cells?|fc)\b/i,
  stock: STOCK,
  waste: /^waste(?: ?pile)?\b/i,
  redeals: /^redeals\s+made\b/i,
  redealsLeft: /^redeals\s+left\b/i,
} as const;

type Label = keyof typeof LABELS;

const REDEAL_HELP: string =
  'write "Redeals made: 1" or "Redeals left: 1"; house rules go in headers above the board, like [Game "klondike"] [Rules "redeals=2"]';

/** A colon, or a number, before a column's cards. */
const COLUMN_MARK: RegExp = /^(?:(?:(?:col(?:umn)?|pile|stack|tableau|[ct]) ?)?(\d{1,2})(?: ?:|[.)])|:)/i;

/** How far down a text its board may start. */
const MAX_TITLE_LINES: number = 20;

export type Board = Piles & { readonly typed: Typed };

const wordsOf = (line: string): string[] => line.replace(NOTE_AT_END, '').replace(COLUMN_MARK, '').match(WORDS) ?? [];
const isColumn = (line: string = '!'): boolean => wordsOf(line).every(isPlace);

/** A line's label, and its length. Its colon may be left out before cards, but "Home game" is a title. */
function labelOf(line: string): [label: Label, length: number] | undefined {
  const label = (Object.keys(LABELS) as Label[]).find((key) => LABELS[key].test(line));
  if (!label) return undefined;
  const rest = line.replace(LABELS[label], '');
  // "Cells: 2" states a rule, as a title may.
  if (label === 'cells' && /^[\s:=]*\d\s*$/.test(rest)) return undefined;
  const colon = /^\s*[:=]/.exec(rest)?.[0] ?? '';
  return colon || (rest.trim() && isColumn(rest)) ? [label, line.length - rest.length + colon.length] : undefined;
}

/** A title may mention a card, and "as" spells one. A column with a slip in it is still mostly cards. */
function isTitle(line: string): boolean {
  const words = wordsOf(line);
  return !COLUMN_MARK.test(line) && 2 * words.filter(isPlace).length < Math.max(1, words.length);
}

/** Whether a text has a labelled pile, or two lines of nothing but cards, near its top. No record does. */
export function isBoard(text: string): boolean {
  const lines = (text.match(/\S[^\r\n]*/g) ?? []).filter((line) => !COMMENT.test(line));
  const top = lines.slice(0, MAX_TITLE_LINES);
  const isPair = (line: string, at: number): boolean => isColumn(line) && isColumn(lines[at + 1]);
  // Empty columns alone make no board: a script of bare moves may have lines of separators or move numbers.
  const hasCards = (line: string): boolean => isColumn(line) && wordsOf(line).some((word) => !EMPTY_PLACE.test(word));
  return top.some(labelOf) || (top.some(isPair) && top.some(hasCards));
}

/** A foundation's top card, if it has one. */
export function readFoundation(word: string): Card[] {
  return EMPTY_PLACE.test(word) ? [] : [parseCard(rankFirst(word)) ?? readCard(word)];
}

function readCount([word = '', ...rest]: readonly string[]): number {
  return /^\d{1,6}$/.test(word) && rest.length === 0
    ? Number(word)
    : refuse(`${quote(word)} is not a number of redeals`);
}

/** Numbers are only labels, so columns that are listed in another order would be played in that order. */
function checkNumber(number: number, expected: number): void {
  if (number === expected) return;
  refuse(`column ${expected} should come here, not ${number}; list every column in order, the empty ones too`);
}

/** Reads the board between two offsets of a text. `readHidden` reads the cards of the columns and the stock. @throws ReadError */
export function parseBoard(
  text: string,
  start: number = 0,
  end: number = text.length,
  readHidden: typeof readCard = readCard,
): Board {
  const piles: { -readonly [Field in Label]?: Piles[Field] } = {};
  const [columns, faceDown, gaps]: [Card[][], number[], number[]] = [[], [], [0]];
  let [marked, offset, title] = [false, start, ''];
  let firstNumber = 1;
  const listed: [card: Card, offset: number][] = [];
  const noting =
    (read: typeof readCard) =>
    (word: string): Card => {
      const card = read(word);
      listed.push([card, offset]);
      return card;
    };
  const [readUp, readAny] = [noting(readCard), noting(readHidden)];
  try {
    for (const { 1: indent, 2: whole, index } of text
      .slice(start, end)
      .matchAll(/(?=[^])([^\S\r\n]*)([^\r\n]*)(?:\r\n?|\n|$)/g)) {
      const from = (offset = start + index + indent.length);
      const line = withoutArrows(whole.replace(NOTE_AT_END, ''));
      const [mark = '', number] = COLUMN_MARK.exec(line) ?? [];
      const [label, skipped] = labelOf(line) ?? [undefined, mark.length];
      const each = <Item>(read: (word: string) => Item): Item[] =>
        Array.from(line.slice(skipped).matchAll(WORDS), (word) => {
          offset = from + skipped + word.index;
          return read(word[0]);
        });
      const isNote = COMMENT.test(whole);
      if (line === '') gaps[columns.length]++;
      else if (!label && !isNote && REDEAL_COUNT.test(line)) refuse(REDEAL_HELP);
      else if (isNote || (!label && columns.length === 0 && isTitle(line))) {
        gaps[columns.length] = 0;
        title += `${whole}\n`;
      } else if (label && label in piles) refuse(`the board has a second ${line.slice(0, skipped)} line`);
      else if (label === 'foundations') piles[label] = foundationsWith(each(readFoundation).flat());
      else if (label === 'cells') piles[label] = each((word) => (EMPTY_PLACE.test(word) ? null : readUp(word)));
      else if (label === 'stock') piles[label] = each((word) => readPlace(word, readAny)).flat();
      else if (label === 'waste') piles[label] = each((word) => readPlace(word, readUp)).flat();
      else if (label) piles[label] = readCount(each(String));
      else {
        if (number === '0' && columns.length === 0) firstNumber = 0;
        if (number) checkNumber(Number(number), firstNumber + columns.length);
        const cards = each((word) => readPlace(word, readAny)).flat();
        columns.push(cards);
        faceDown.push(countFaceDown(cards, marksOf(each(String))));
        gaps.push(0);
        marked ||= skipped > 0;
      }
    }
  } catch (error) {
    throw placed(error, placeIn(text, offset));
  }
  const isRepeat = ([card]: [Card, number], at: number): boolean =>
    isCard(card) &&
    (rankOf(card) <= (piles.foundations?.[suitOf(card)] ?? 0) || listed.findIndex(([other]) => other === card) < at);
  const repeat = listed.find(isRepeat);
  const typed = { marked, gaps, title, doubled: repeat && placeIn(text, repeat[1]) };
  const isStated = faceDown.some(Boolean) || ALL_FACE_UP.test(title);
  return { ...piles, columns, faceDown: isStated ? faceDown : undefined, typed };
}
