import * as sets from '../bitsets/card-sets.js';
import type { BestFirstSearch } from '../../../search/best-first.js';
import type { Tableau } from './tableau.js';

const { columnsNeeded, countBits, lowestBit, tally } = sets;

/** From `pnpm tune somerset 60`, and scaled to suit the charges for a move. They set the order of the search, and never its verdict. */
export const WEIGHTS = {
  column: 21,
  misplaced: 9,
  depth: 4,
  rank: 17,
  away: 16,
  onParent: 8,
  columnsNeeded: 19,
  coveredTwice: 28,
  prepare: 70,
  prepareWithSpaces: 55,
  sameKey: 64,
  sameTable: 19,
};

/** Guesses how far a tableau is from a win. */
export function costOf(tableau: Tableau, columnCosts: Int32Array, { visits, table }: BestFirstSearch): number {
  const { heights } = tableau;
  const home = (heights & 15) + ((heights >> 4) & 15) + ((heights >> 8) & 15) + (heights >> 12);
  let cost = 100 + WEIGHTS.away * (52 - home);
  for (let index = 0; index < 2; index++) {
    const chain = tableau.chain(index);
    const { heads, onParent, onTable } = chain;
    const exposable = chain.exposable();
    for (let left = heads; left !== 0; left &= left - 1) cost += columnCosts[(index << 5) | lowestBit(left)];
    cost +=
      WEIGHTS.onParent * countBits(onParent) +
      WEIGHTS.columnsNeeded * columnsNeeded(onParent | onTable, chain.showing()) +
      WEIGHTS.coveredTwice * countBits(heads & ~exposable & ~(exposable << 2));
  }
  const { even, odd } = tableau;
  cost += WEIGHTS.sameKey * (32 - Math.clz32(table.sameKey));
  cost += visits.penalty(tally(even.onTable), tally(odd.onTable), WEIGHTS.sameTable);
  return cost | 0;
}
