import { HOME_CARDS, NEXT, type Foundations } from '../bitsets/foundations.js';
import * as sets from '../bitsets/card-sets.js';
import type { BestFirstSearch } from '../../../search/best-first.js';
import type { Tableau } from './tableau.js';

const { CHAIN, countBits, tally } = sets;

/** Fitted by `pnpm tune somerset 200`. They set the order of the search, and never its verdict. */
export const WEIGHTS = {
  column: 42,
  misplaced: 20,
  overSuit: 1,
  depth: 5,
  rank: 5,
  away: 11,
  onParent: 9,
  space: 2,
  columnsNeeded: 18,
  covered: 3,
  coveredTwice: 29,
  readyForHome: 9,
  prepare: 88,
  prepareWithSpaces: 67,
  sameKey: 113,
  sameTable: 11,
};

/** Guesses how far a tableau is from a win. */
export function costOf(tableau: Tableau, foundations: Foundations, { visits, table }: BestFirstSearch): number {
  const { rows } = foundations;
  const row = foundations.rowFor(tableau.heights);
  let cost = 100 + tableau.columnCost - WEIGHTS.space * tableau.spaces;
  for (let index = 0; index < 2; index++) {
    const chain = tableau.chain(index);
    const { heads } = chain;
    const showing = chain.showing();
    const exposable = chain.exposable();
    cost +=
      WEIGHTS.away * countBits(~rows[row + HOME_CARDS + index] & CHAIN) +
      WEIGHTS.onParent * countBits(chain.onParent) +
      WEIGHTS.columnsNeeded * countBits(tally(showing & ~heads) & ~tally(showing >> 2)) +
      WEIGHTS.covered * countBits(heads & ~exposable) +
      WEIGHTS.coveredTwice * countBits(heads & ~exposable & ~(exposable << 2)) +
      WEIGHTS.readyForHome * countBits(showing & rows[row + NEXT + index]);
  }
  const { even, odd } = tableau;
  cost += WEIGHTS.sameKey * (32 - Math.clz32(table.sameKey));
  cost += visits.penalty(tally(even.onTable), tally(odd.onTable), WEIGHTS.sameTable);
  return cost | 0;
}
