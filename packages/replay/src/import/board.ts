// The board text of Freecell Solver and PySolFC: a line for each column, from the bottom card up, and a labelled line
// for each other kind of pile. A face-down card is in angle brackets.
import { PatienceError, SUITS, cardOf, dealPosition, hidesCards, isPosition, parseCard, quote } from '@patience/rules';
import type { Card, Foundations, Layout, Position, Rules } from '@patience/rules';
import { UNKNOWN_CARD, readCard } from '../cards.js';
import { placeIn, placed, refuse } from '../read-error.js';
import { countFaceDown, foundationsWith, type Piles } from './piles.js';

const LABELS = {
  foundations: /^(?:foundations?|founds?|home)\s*:/i,
  cells: /^(?:(?:free[\s-]?)?cells?|fc)\s*:/i,
  stock: /^(?:talon|stock|deck)\s*:/i,
  waste: /^waste\s*:/i,
  redeals: /^redeals\s+made\s*:/i,
  redealsLeft: /^redeals\s+left\s*:/i,
} as const;

/** These lines have no cards. Passed over as titles, they would leave the game other than was meant, without a word. */
const SETTING: RegExp = /^(?:re-?deals?|pass(?:es)?|draws?)\b[^:=]{0,20}[:=]\s*\d/i;
const SETTING_HELP: string =
  'write "Redeals made: 1" or "Redeals left: 1"; house rules go in headers above the board, like [Game "klondike"] [Rules "draw-count=3"]';

type Label = keyof typeof LABELS;

/** A colon, or a number, before a column's cards. */
const COLUMN_MARK: RegExp = /^(?:\d{1,2}[:.)]|:)/;
const COMMENT: RegExp = /^#(?!#(?:\s+\S\S\S?)*\s*$)/;
const EMPTY_PLACE: RegExp = /^(?:[CDHS♣♦♥♠]\uFE0F?\p{Dash}0|[\p{Dash}*]+)$/iu;
const WORDS: RegExp = /[^\s:,;\u200B]+/g;

/** A board as it was written. Which of its lines are columns depends on the game, if none is marked as one. */
export interface Board extends Piles {
  readonly marked: boolean;
  /** For each column and after the last, how many blank lines come just before. */
  readonly gaps: readonly number[];
}

const labelOf = (line: string): Label | undefined =>
  (Object.keys(LABELS) as Label[]).find((key) => LABELS[key].test(line));
const wordsOf = (line: string): string[] => line.replace(COLUMN_MARK, '').match(WORDS) ?? [];
const bare = (word: string): string => word.replace(/^<(.*)>$/, '$1');
const isCardWord = (word: string): boolean => parseCard(bare(word)) !== undefined || UNKNOWN_CARD.test(bare(word));
const isColumn = (line: string = '!'): boolean => wordsOf(line).every(isCardWord);

/** Whether a text has a labelled pile, or two lines of nothing but cards, near its top. No record does. */
export function isBoard(text: string): boolean {
  const lines = (text.match(/\S[^\r\n]*/g) ?? []).filter((line) => !COMMENT.test(line));
  return lines.slice(0, 4).some((line, at) => labelOf(line) || (isColumn(line) && isColumn(lines[at + 1])));
}

/** `H-6`, as the solvers write a foundation, or its top card. */
export function readFoundation(word: string): Card[] {
  return EMPTY_PLACE.test(word)
    ? []
    : [parseCard(word.replace(/^(\D\uFE0F?)\p{Dash}(.+)$/u, '$2$1')) ?? readCard(word)];
}

function readCount([word = '', ...rest]: readonly string[]): number {
  return /^\d{1,6}$/.test(word) && rest.length === 0
    ? Number(word)
    : refuse(`${quote(word)} is not a number of redeals`);
}

/** Reads the board between two offsets of a text. @throws ReadError */
export function parseBoard(text: string, start: number = 0, end: number = text.length): Board {
  const piles: { -readonly [Field in Label]?: Piles[Field] } = {};
  const [columns, faceDown, gaps]: [Card[][], number[], number[]] = [[], [], [0]];
  let [marked, offset] = [false, start];
  try {
    for (const { 1: indent, 2: line, index } of text
      .slice(start, end)
      .matchAll(/(?=[^])([^\S\r\n]*)([^\r\n]*)(?:\r\n?|\n|$)/g)) {
      const from = (offset = start + index + indent.length);
      const label = labelOf(line);
      const skipped = (label ? LABELS[label] : COLUMN_MARK).exec(line)?.[0].length ?? 0;
      const each = <Item>(read: (word: string) => Item): Item[] =>
        Array.from(line.slice(skipped).matchAll(WORDS), (word) => {
          offset = from + skipped + word.index;
          return read(word[0]);
        });
      const cards = (): Card[] => each((word) => (EMPTY_PLACE.test(word) ? [] : [readCard(bare(word))])).flat();
      const isTitle = (): boolean =>
        columns.length === 0 && !skipped && !EMPTY_PLACE.test(line.trim()) && !wordsOf(line).some(isCardWord);
      if (line === '') gaps[columns.length]++;
      else if (!label && SETTING.test(line)) refuse(SETTING_HELP);
      else if (COMMENT.test(line) || isTitle()) gaps[columns.length] = 0;
      else if (label && label in piles) refuse(`the board has a second ${line.slice(0, skipped)} line`);
      else if (label === 'foundations') piles[label] = foundationsWith(each(readFoundation).flat());
      else if (label === 'cells') piles[label] = each((word) => (EMPTY_PLACE.test(word) ? null : readCard(word)));
      else if (label === 'stock' || label === 'waste') piles[label] = cards();
      else if (label) piles[label] = readCount(each(String));
      else {
        columns.push(cards());
        faceDown.push(
          countFaceDown(
            columns[columns.length - 1],
            each((word) => word[0] === '<'),
          ),
        );
        gaps.push(0);
        marked ||= skipped > 0;
      }
    }
  } catch (error) {
    throw placed(error, placeIn(text, offset));
  }
  return { ...piles, columns, faceDown: faceDown.some(Boolean) ? faceDown : undefined, marked, gaps };
}

export function foundationsLine(foundations: Foundations): string {
  const tops = SUITS.map((suit) => `${suit}-${foundations[suit] ? cardOf(foundations[suit], suit)[0] : 0}`);
  return `Foundations: ${tops.join(' ')}`;
}

/** A position's lines, without those that would be empty. */
export function boardLines(rules: Rules, cards: Layout | Position): string[] {
  const { columns, faceDown, stock, waste, foundations, cells = [], redeals } = dealPosition(rules, cards);
  return [
    (rules.acesHome || isPosition(cards)) && [foundationsLine(foundations)],
    cells.some(Boolean) && ['Freecells:', ...cells.map((card) => card ?? '-')],
    stock.length > 0 && ['Talon:', ...stock],
    waste.length > 0 && ['Waste:', ...waste],
    redeals && ['Redeals made:', redeals],
    ...columns.map((column, at) => [':', ...column.map((card, index) => (index < faceDown[at] ? `<${card}>` : card))]),
  ].flatMap((words) => (words ? words.join(' ') : []));
}

/** A deal or a position as a board, in any game. Face-down cards and the stock are written as PySolFC writes them. */
export function formatPosition(rules: Rules, cards: Layout | Position): string {
  return `${boardLines(rules, cards).join('\n')}\n`;
}

/** A board for Freecell Solver. @throws PatienceError for a game with a stock or face-down cards. */
export function formatBoard(rules: Rules, cards: Layout | Position): string {
  if (!hidesCards(rules)) return formatPosition(rules, cards);
  throw new PatienceError('bad-rules', `a Freecell Solver board cannot hold the hidden cards of ${rules.title}`);
}
