import type { BestFirstSearch } from '../../../search/best-first.js';
import { ROW } from './columns.js';
import type { Tableau } from './tableau.js';
import { SCALE, type Weights } from './weights.js';

const { COST, LOWEST, UNDUG } = ROW;

/** Guesses how far a tableau is from a win. */
export function costOf(tableau: Tableau, rows: Int32Array, weights: Weights, { visits }: BestFirstSearch): number {
  const { columns, heights, room } = tableau;
  let sum = 0;
  let undug = 0;
  /** Four bits for each suit: how many cards lie on the next that its foundation wants. */
  let covering = 0;
  for (let at = 0; at < tableau.width; at++) {
    const column = columns[at];
    sum += rows[column + COST];
    undug ^= rows[column + UNDUG];
    const lowest = rows[column + LOWEST];
    let differs = lowest ^ heights;
    differs |= differs >> 2;
    covering |= (lowest >> 16) & ((~(differs | (differs >> 1)) & 0x1111) * 15);
  }
  let cost = 300 + sum / SCALE;
  cost += weights.covering * ((covering & 15) + ((covering >> 4) & 15) + ((covering >> 8) & 15) + (covering >> 12));
  for (let left = tableau.reserve0, last = 31; last < 64; left = tableau.reserve1, last += 32) {
    for (; left !== 0; left &= left - 1) {
      const card = last - Math.clz32(left & -left);
      cost += weights.reserve + (weights.highReserve / 4) * ((card >> 2) - ((heights >> ((card & 3) << 2)) & 15));
    }
  }
  if (room < 3) cost += room === 0 ? weights.noRoom : room === 1 ? weights.littleRoom : weights.someRoom;
  const [clubs, diamonds, hearts, spades] = [heights & 15, (heights >> 4) & 15, (heights >> 8) & 15, heights >> 12];
  const lowest = Math.min(clubs, diamonds, hearts, spades);
  cost += weights.spread * (Math.max(clubs, diamonds, hearts, spades) - lowest) + weights.home * (13 - lowest);
  cost += visits.penalty(heights, 0, weights.sameHome) + visits.penalty(undug, 1, weights.sameUndug);
  return cost | 0;
}
