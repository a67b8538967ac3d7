// Freecell Solver's board text: a line for each column, from the bottom card up.
import type { Game } from '@patience/engine';
import { PatienceError, hidesCards, parseCard, type Card, type Layout, type Rules } from '@patience/rules';
import { readCard } from '../cards.js';
import { TOP, placeIn, placed, refuse } from '../read-error.js';
import type { RecordDefaults } from '../record/headers.js';
import { openDeal } from './open.js';

const PILES: RegExp = /^(?:foundations?|founds?|freecells?|fc):/i;
const EMPTY_PILES: RegExp = /^\w+:(?:\s|[CDHS]-0|[-*])*$/i;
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
  let offset: number | undefined;
  try {
    for (const { 0: line, index } of text.matchAll(LINES)) {
      offset = index;
      if (line[0] === '#' || EMPTY_PILES.test(line)) continue;
      if (PILES.test(line)) refuse('only a fresh deal can be read, with nothing on foundations or in free cells');
      const cards = Array.from(line.matchAll(WORDS), (word) => {
        offset = index + word.index;
        return readCard(word[0]);
      });
      columns.push(cards);
    }
    offset = undefined;
    return openDeal({ columns, stock: [] }, defaults);
  } catch (error) {
    throw placed(error, offset === undefined ? TOP : placeIn(text, offset));
  }
}

/** A deal as Freecell Solver reads it. @throws PatienceError for a game with a stock or face-down cards. */
export function formatBoard(rules: Rules, { columns }: Layout): string {
  if (hidesCards(rules)) {
    throw new PatienceError('bad-rules', `a Freecell Solver board cannot hold the hidden cards of ${rules.title}`);
  }
  return columns.map((cards) => `${[':', ...cards].join(' ')}\n`).join('');
}
