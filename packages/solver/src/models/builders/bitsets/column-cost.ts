import { rankAt, suitAt } from '@patience/rules/kernel';
import type { Columns } from './columns.js';
import { CARD_AT, NO_BIT, CARD_BITS, type CardBit } from './card-sets.js';

/** What makes a column hard to clear, as costs for ordering a search. */
interface ColumnWeights {
  /** For a column that still has a head. */
  readonly column: number;
  /** For a head that lies on the table. */
  readonly bottom?: number;
  /** For each card that is not on a parent. */
  readonly misplaced: number;
  /** For each card that lies above a lower card of its suit. */
  readonly overSuit?: number;
  /** For each card above a buried card, times how low that card is. */
  readonly depth: number;
  /** For each card, times how high it is. */
  readonly rank: number;
}

/** The cost of each column, indexed by its head. */
export function columnCosts({ tops, under, built }: Columns, weights: ColumnWeights): Int32Array {
  const byHead = new Int32Array(CARD_BITS);
  const weigh = (bit: CardBit): number => {
    if (under[bit] === NO_BIT) {
      byHead[bit] = weights.bottom ?? 0;
      return weights.column;
    }
    const card = CARD_AT[bit];
    let overSuit = 0;
    let cost = weigh(under[bit]) + (built[bit] ? 0 : weights.misplaced) + weights.rank * (rankAt(card) / 13) ** 2;
    for (let below = under[bit]; below !== NO_BIT; below = under[below]) {
      if (CARD_AT[below] < card && suitAt(CARD_AT[below]) === suitAt(card)) overSuit = weights.overSuit ?? 0;
      cost += weights.depth * ((13 - rankAt(CARD_AT[below])) / 12) ** 2;
    }
    return (byHead[bit] = cost + overSuit);
  };
  tops.forEach(weigh);
  return byHead;
}
