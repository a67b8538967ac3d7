import { columnCosts } from '../bitsets/column-cost.js';
import type { Columns } from '../bitsets/columns.js';
import { HOME_CARDS, type Foundations } from '../bitsets/foundations.js';
import { countBits, lowestBit, suitMates } from '../bitsets/card-sets.js';
import type { BestFirstSearch } from '../../../search/best-first.js';
import type { RunTableau } from './tableau.js';
import type { Talon } from './talon.js';

/** Fitted by `pnpm tune` on Pas Seul, and on Klondike with no redeal. They set the order of the search, and never its verdict. */
export const WEIGHTS = {
  anything: {
    column: 6.6,
    bottom: 0,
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
  },
  kings: {
    column: 7.3,
    bottom: -0.2,
    misplaced: 12.2,
    overSuit: 1.1,
    depth: 1.7,
    rank: 2.6,
    loose: 0.3,
    space: 6.2,
    stock: 9.2,
    waste: 17.2,
    wasteOverSuit: 10.1,
    wasteOverParent: 5.3,
    wasteLow: 3.6,
    sameHeads: 0.7,
    sameWaste: 2,
  },
};

export type Weights = (typeof WEIGHTS)['kings'];

/** Guesses how far a tableau and its talon are from a win. */
export class Ordering {
  private readonly columnCost: Int32Array;

  constructor(
    private readonly weights: Weights,
    columns: Columns,
    private readonly talon: Talon,
    private readonly foundations: Foundations,
  ) {
    this.columnCost = columnCosts(columns, weights);
  }

  cost(tableau: RunTableau, { visits }: BestFirstSearch): number {
    const { weights } = this;
    const { cards, drawn } = this.talon;
    const { rows } = this.foundations;
    const row = this.foundations.rowFor(tableau.heights);
    let cost = 300 + weights.stock * (cards.length - drawn) - weights.space * tableau.spaces();
    for (let chain = 0; chain < 2; chain++) {
      cost += weights.loose * countBits(tableau.loose(chain));
      for (let left = tableau.heads(chain); left !== 0; left &= left - 1)
        cost += this.columnCost[(chain << 5) | lowestBit(left)];
    }
    const gone0 = tableau.loose0 | rows[row + HOME_CARDS];
    const gone1 = tableau.loose1 | rows[row + HOME_CARDS + 1];
    let waste0 = 0;
    let waste1 = 0;
    for (let at = 0; at < drawn; at++) {
      const card = cards[at];
      if ((card >> 5 ? gone1 : gone0) & (1 << card)) continue;
      const own = card >> 5 ? waste1 : waste0;
      const pair = card & 30;
      const suit = (waste0 & suitMates(card, 0)) | (waste1 & suitMates(card, 1));
      cost += weights.waste + weights.wasteLow * (1 - pair / 24);
      if (suit & ((1 << pair) - 1)) cost += weights.wasteOverSuit;
      if (own & (0b1100 << pair)) cost += weights.wasteOverParent;
      if (card >> 5) waste1 |= 1 << card;
      else waste0 |= 1 << card;
    }
    cost += visits.penalty(tableau.heads0 ^ (drawn << 26), tableau.heads1, weights.sameHeads);
    cost += visits.penalty(waste0, ~waste1, weights.sameWaste);
    return cost | 0;
  }
}
