import { NO_CARD, type CardCode } from '@patience/rules/kernel';
import type { VisitCounts } from '../../../search/visit-counts.js';
import { HOME, SPACE } from '../relative-move.js';
import { KINGS, firstParent, twinOf, type Tableau } from './tableau.js';

/** What each feature of a position costs. They come from `pnpm tune yukon SECONDS`. */
export const WEIGHTS = {
  inPlay: 2.6,
  hidden: 14.6,
  unplaced: 13,
  /** A card lies somewhere above one of a lower rank, or above an unplaced one. */
  overLower: 5.8,
  overUnplaced: 3.1,
  /** An unplaced card's parent is home, lies under it, or holds its twin; and one of those is true of both parents. */
  parentGone: 15.2,
  parentUnder: 3.7,
  parentTaken: 2.7,
  noParent: 6.9,
  /** Each round that an unplaced card waits in the search for deadlocks, and each round of that search. */
  wait: 1.2,
  round: 7.7,
  /** The search has often met positions with the same cards face down. */
  visits: 9.1,
};

/** The bottom card of each card's column, for the cards that `costOf` has passed. */
const bottomOf: Uint8Array = new Uint8Array(NO_CARD);

function costOfParent({ under, over }: Tableau, card: CardCode, parent: CardCode): number {
  if (under[parent] === HOME) return WEIGHTS.parentGone;
  if (bottomOf[parent] === bottomOf[card]) return WEIGHTS.parentUnder;
  return over[parent] === twinOf(card) ? WEIGHTS.parentTaken : 0;
}

/** A rough distance from a win. `rounds` says how soon each card could move, as `Deadlock` finds it. */
export function costOf(tableau: Tableau, rounds: Uint8Array, visits: VisitCounts): number {
  const { under, over } = tableau;
  let cost = WEIGHTS.hidden * tableau.hidden;
  let lastRound = 0;
  let kind = 0;
  bottomOf.fill(NO_CARD);
  for (let bottom = 0; bottom < NO_CARD; bottom++) {
    if (under[bottom] !== SPACE) continue;
    let each = WEIGHTS.inPlay;
    for (let card = bottom, lowest = NO_CARD; card !== NO_CARD; card = over[card]) {
      bottomOf[card] = bottom;
      cost += card >> 2 > lowest >> 2 ? each + WEIGHTS.overLower : each;
      if (card < lowest) lowest = card;
      if (rounds[card] > lastRound) lastRound = rounds[card];
      if (!tableau.isUnplaced(card)) continue;
      each = WEIGHTS.inPlay + WEIGHTS.overUnplaced;
      cost += WEIGHTS.unplaced + WEIGHTS.wait * rounds[card];
      if (tableau.hides(card)) kind ^= Math.imul(card + 1, 0x9e3779b1) >>> 3;
      if (card >= KINGS) continue;
      const one = costOfParent(tableau, card, firstParent(card));
      const other = costOfParent(tableau, card, twinOf(firstParent(card)));
      cost += one + other + (one && other ? WEIGHTS.noParent : 0);
    }
  }
  return cost + WEIGHTS.round * lastRound + visits.penalty(kind, 0, WEIGHTS.visits);
}
