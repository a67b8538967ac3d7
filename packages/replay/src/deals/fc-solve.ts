// Freecell Solver's board text: a line for each column, from the bottom card up, and one each for the foundations and
// the cells if they hold cards.
import type { Game } from '@patience/engine';
import { PatienceError, SUITS, hidesCards, parseCard, type Card, type Layout, type Rules } from '@patience/rules';
import { readCard } from '../cards.js';
import { TOP, placeIn, placed, refuse } from '../read-error.js';
import type { RecordDefaults } from '../record/headers.js';
import { FRESH_ONLY, openDeal } from './open.js';

const PILES: RegExp = /^(?:foundations?|founds?|freecells?|fc):/i;
const EMPTY_PLACE: RegExp = /^(?:[CDHS]-0|[-*]+)$/i;
const ACE_HOME: RegExp = /^[CDHS]-[A1]$/i;
const LINES: RegExp = /\S[^\r\n]*/g;
const WORDS: RegExp = /[^\s:,;]+/g;

/** Whether a text has two lines of nothing but cards near its top, which no record does. */
export function isBoard(text: string): boolean {
  const lines = (text.match(LINES) ?? []).filter((line) => line[0] !== '#');
  const isColumn = (line: string = '?'): boolean => (line.match(WORDS) ?? []).every(parseCard);
  return PILES.test(lines[0] ?? '') || lines.some((line, at) => at < 4 && isColumn(line) && isColumn(lines[at + 1]));
}

export function parseBoard(text: string, defaults: RecordDefaults): Game {
  const columns: Card[][] = [];
  let cells: (Card | null)[] = [];
  let acesHome = false;
  let offset: number | undefined;
  try {
    for (const { 0: line, index } of text.matchAll(LINES)) {
      if (line[0] === '#') continue;
      const label = PILES.exec(line)?.[0] ?? '';
      const readEach = <Item>(read: (word: string) => Item): Item[] =>
        Array.from(line.slice(label.length).matchAll(WORDS), (word) => {
          offset = index + label.length + word.index;
          return read(word[0]);
        });
      if (!label) columns.push(readEach(readCard));
      else if (!/^fo/i.test(label)) cells = readEach((word) => (EMPTY_PLACE.test(word) ? null : readCard(word)));
      else {
        const tops = readEach(String).filter((word) => !EMPTY_PLACE.test(word));
        offset = index;
        acesHome = tops.length === SUITS.length && tops.every((word) => ACE_HOME.test(word));
        if (tops.length > 0 && !acesHome) refuse(FRESH_ONLY);
      }
    }
    offset = undefined;
    return openDeal({ columns, stock: [], cells }, acesHome, defaults);
  } catch (error) {
    throw placed(error, offset === undefined ? TOP : placeIn(text, offset));
  }
}

/** A deal as Freecell Solver reads it. @throws PatienceError for a game with a stock or face-down cards. */
export function formatBoard(rules: Rules, { columns, cells = [] }: Layout): string {
  if (hidesCards(rules)) {
    throw new PatienceError('bad-rules', `a Freecell Solver board cannot hold the hidden cards of ${rules.title}`);
  }
  const lines = [
    ...(rules.acesHome ? [['Foundations:', ...SUITS.map((suit) => `${suit}-A`)]] : []),
    ...(rules.filledCells > 0 ? [['Freecells:', ...cells.map((card) => card ?? '-')]] : []),
    ...columns.map((cards) => [':', ...cards]),
  ];
  return lines.map((words) => `${words.join(' ')}\n`).join('');
}
