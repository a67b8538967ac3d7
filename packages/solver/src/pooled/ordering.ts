import { burdenOf } from '../chains/burden.js';
import { HOME_CARDS, type Foundations } from '../chains/foundations.js';
import { countBits, lowestBit, suitMates } from '../chains/spots.js';
import type { Frontier } from '../search/frontier.js';
import { HEADS, LOOSE, type Pool } from './pool.js';
import type { Talon } from '../chains/talon.js';

/** Fitted by `pnpm tune pas-seul 300`. They set the order of the search, and never its verdict. */
export const WEIGHTS = {
  column: 6.6,
  misplaced: 12.2,
  overSuit: 1.1,
  depth: 1.7,
  rank: 2.6,
  loose: 0.5,
  space: 5.3,
  stock: 10.1,
  waste: 16,
  wasteOverSuit: 9.6,
  wasteOverParent: 5,
  wasteLow: 3.5,
  sameHeads: 0.6,
  sameWaste: 1.8,
};

/** Guesses how far a pool and its talon are from a win. */
export class Ordering {
  private readonly burden: Int32Array;

  constructor(
    private readonly pool: Pool,
    private readonly talon: Talon,
    private readonly foundations: Foundations,
  ) {
    this.burden = burdenOf(pool.columns, WEIGHTS);
  }

  cost({ crowding }: Frontier): number {
    const { cards, heights } = this.pool;
    const { spots, drawn } = this.talon;
    const { rows } = this.foundations;
    const row = this.foundations.rowFor(heights);
    let cost = 300 + WEIGHTS.stock * (spots.length - drawn) - WEIGHTS.space * this.pool.spaces();
    for (let chain = 0; chain < 2; chain++) {
      cost += WEIGHTS.loose * countBits(cards[LOOSE + chain]);
      for (let left = cards[HEADS + chain]; left !== 0; left &= left - 1)
        cost += this.burden[(chain << 5) | lowestBit(left)];
    }
    const gone0 = cards[LOOSE] | rows[row + HOME_CARDS];
    const gone1 = cards[LOOSE + 1] | rows[row + HOME_CARDS + 1];
    let waste0 = 0;
    let waste1 = 0;
    for (let at = 0; at < drawn; at++) {
      const spot = spots[at];
      if ((spot >> 5 ? gone1 : gone0) & (1 << spot)) continue;
      const own = spot >> 5 ? waste1 : waste0;
      const pair = spot & 30;
      const suit = (waste0 & suitMates(spot, 0)) | (waste1 & suitMates(spot, 1));
      cost += WEIGHTS.waste + WEIGHTS.wasteLow * (1 - pair / 24);
      if (suit & ((1 << pair) - 1)) cost += WEIGHTS.wasteOverSuit;
      if (own & (0b1100 << pair)) cost += WEIGHTS.wasteOverParent;
      if (spot >> 5) waste1 |= 1 << spot;
      else waste0 |= 1 << spot;
    }
    cost += crowding.join(cards[HEADS] ^ (drawn << 26), cards[HEADS + 1], WEIGHTS.sameHeads);
    cost += crowding.join(waste0, ~waste1, WEIGHTS.sameWaste);
    return cost | 0;
  }
}
