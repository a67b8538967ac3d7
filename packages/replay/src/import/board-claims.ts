// What a board says of its game, besides its cards. Solved under other rules than were meant, it gets a wrong verdict.
import { houseRulesOf, type AnyRules, type Rules } from '@patience/rules';
import { refuse } from '../read-error.js';
import type { Piles } from './piles.js';
import { howToSet } from './stated-rules.js';

const plainWords = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^a-z\d]+/g, ' ')} `;

/** Whether some text names a game. Freecell Solver plays many, so its own name says nothing. */
export function mentions(text: string, { title }: AnyRules): boolean {
  return plainWords(text).replaceAll(' freecell solver ', ' ').includes(plainWords(title));
}

/** Whether a board's title names a game. */
export function namesGame({ typed }: Piles, rules: Rules): boolean {
  return typed !== undefined && mentions(typed.title, rules);
}

/** @throws PatienceError if a typed board shows another number of cells than the game has. */
export function checkCells({ cells = [], typed }: Piles, rules: Rules): void {
  // Free cells at the end may be left out, a lone dash means that none is taken, and people write four out of habit.
  const { length } = cells;
  if (typed && rules.cells > 0 && cells.at(-1) === null && ![1, 4, rules.cells].includes(length)) {
    const isOffered = houseRulesOf(rules).some(({ name }) => name === 'cells');
    const found = `the board shows ${length} cells, and ${rules.title} has ${rules.cells}`;
    refuse(`${found}; show them all${isOffered ? `, or ${howToSet(rules, `cells=${length}`)}` : ''}`);
  }
}
