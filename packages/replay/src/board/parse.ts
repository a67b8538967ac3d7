// The board text of Freecell Solver and PySolFC: a line for each column, from the bottom card up, and a labelled line
// for each other kind of pile. A face-down card is in angle brackets.
import { parseCard, quote, type Card } from '@patience/rules';
import { readCard, type CardReader } from '../cards.js';
import { placeIn, placed, refuse } from '../read-error.js';
import { cardsHome, foundationsWith, type Arrangement, type Piles } from './piles.js';
import { ALL_FACE_UP, COMMENT, EMPTY_PLACE, NOTE_AT_END, REDEAL_COUNT, STOCK, WORDS } from './words.js';
import { bare, countFaceDown, fromRows, isPlace, marksOf, rankFirst, readPlace, withoutArrows } from './words.js';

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

interface Board extends Piles {
  /** For each column and after the last, how many blank lines come just before. */
  readonly gaps: readonly number[];
}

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

function readCount(written: string): number {
  return /^\d{1,6}$/.test(written) ? Number(written) : refuse(`${quote(written)} is not a number of redeals`);
}

/** Numbers are only labels, so columns that are listed in another order would be played in that order. */
function checkNumber(number: number, expected: number): void {
  if (number === expected) return;
  refuse(`column ${expected} should come here, not ${number}; list every column in order, the empty ones too`);
}

const LINES: RegExp = /(?=[^])([^\S\r\n]*)([^\r\n]*)(?:\r\n?|\n|$)/g;

/** Reads the board between two offsets of a text. `readHidden` reads the cards of the columns and the stock. @throws ReadError */
export function parseBoard(text: string, start: number, end: number, readHidden: CardReader = readCard): Board {
  const piles: { -readonly [Field in Label]?: Piles[Field] } = {};
  const [columns, faceDown, gaps]: [Card[][], number[], number[]] = [[], [], [0]];
  let [isBare, offset, title] = [true, start, ''];
  let firstNumber = 1;
  const listed: [card: Card, offset: number][] = [];
  try {
    for (const { 1: indent, 2: whole, index } of text.slice(start, end).matchAll(LINES)) {
      const from = (offset = start + index + indent.length);
      const line = withoutArrows(whole.replace(NOTE_AT_END, ''));
      const [mark = '', number] = COLUMN_MARK.exec(line) ?? [];
      const [label, skipped] = labelOf(line) ?? [undefined, mark.length];
      const words = [...line.slice(skipped).matchAll(WORDS)];
      const each = <Item>(read: (word: string) => Item[]): Item[] =>
        words.flatMap(({ 0: word, index }) => {
          offset = from + skipped + index;
          const card = label !== 'foundations' && parseCard(bare(word));
          if (card) listed.push([card, offset]);
          return read(word);
        });
      const isNote = COMMENT.test(whole);
      if (line === '') gaps[columns.length]++;
      else if (!label && !isNote && REDEAL_COUNT.test(line)) refuse(REDEAL_HELP);
      else if (isNote || (!label && columns.length === 0 && isTitle(line))) {
        gaps[columns.length] = 0;
        title += `${whole}\n`;
      } else if (label && label in piles) refuse(`the board has a second ${line.slice(0, skipped)} line`);
      else if (label === 'foundations') piles[label] = foundationsWith(each(readFoundation));
      else if (label === 'cells') piles[label] = each((word) => [EMPTY_PLACE.test(word) ? null : readCard(word)]);
      else if (label === 'stock') piles[label] = each((word) => readPlace(word, readHidden));
      else if (label === 'waste') piles[label] = each((word) => readPlace(word, readCard));
      else if (label) piles[label] = readCount(each((word) => [word]).join(' '));
      else {
        if (number === '0' && columns.length === 0) firstNumber = 0;
        if (number) checkNumber(Number(number), firstNumber + columns.length);
        const cards = each((word) => readPlace(word, readHidden));
        columns.push(cards);
        faceDown.push(countFaceDown(cards, marksOf(words.map(String))));
        gaps.push(0);
        isBare &&= skipped === 0;
      }
    }
  } catch (error) {
    throw placed(error, placeIn(text, offset));
  }
  const seen = new Set(cardsHome(piles));
  const repeat = listed.find(([card]) => seen.has(card) || !seen.add(card));
  const isStated = faceDown.some(Boolean) || ALL_FACE_UP.test(title);
  const doubled = repeat && placeIn(text, repeat[1]);
  return { ...piles, columns, faceDown: isStated ? faceDown : undefined, title, isBare, doubled, gaps };
}

/**
 * Which of a board's lines are which columns depends on the game. PySolFC writes an empty column as a blank line, and
 * people leave blank lines that mean nothing.
 */
export function arrangeBoard(board: Board): Arrangement {
  const { columns, faceDown, gaps, isBare } = board;
  const inner = gaps.slice(1, -1);
  const between = inner.reduce((sum, gap) => sum + gap, 0);
  const spaced = !isBare || between === 0 || inner.every(Boolean);
  return (rules) => {
    const lacking = rules.columns.length - columns.length;
    if (lacking === 0) return { ...board, doubt: spaced ? 0 : 2 };
    const after = Math.min(gaps[columns.length], lacking - between);
    const before = lacking - between - after;
    const byRows = isBare && !faceDown && fromRows(columns, rules.columns);
    if (byRows) return { ...board, columns: byRows };
    if (!isBare || after < 0 || before > gaps[0]) return board;
    const blanks = [before, ...inner, after];
    const spread = <Item>(items: readonly Item[], blank: Item): Item[] =>
      blanks.flatMap((count, at) => [...new Array<Item>(count).fill(blank), ...items.slice(at, at + 1)]);
    const doubt = Number(spaced) + Number(before < gaps[0]) / 2;
    return { ...board, columns: spread(columns, []), faceDown: faceDown && spread(faceDown, 0), doubt };
  };
}
