import type { Rules } from '@patience/rules';
import { NO_CARD, type CardCode } from '@patience/rules/kernel';
import type { BestFirstSearch } from '../../search/best-first.js';
import type { Tableau } from './tableau.js';

const START = {
  /** For each card in a column. */
  card: 6,
  /** For each card that is not on a parent; above a lower card; above a lower one of its suit. */
  misplaced: 14,
  overLower: 8,
  overSuit: 4,
  /** For each card above another, times how low that other is. */
  depth: 3,
  /** For a bottom card, and more the lower it is. */
  bottom: 8,
  lowBottom: 6,
  /** For each card in a cell, and more the higher it is. */
  cell: 14,
  highCell: 2,
  /** For having no free cell or space; for having only one. */
  stuck: 12,
  tight: 4,
  /** For each card on one that its foundation wants next. */
  covering: 3,
  /** For each rank between the highest foundation and the lowest. */
  spread: 1,
  /** For choices that fill several cells, which wait. */
  deepDig: 30,
  sameHome: 2,
};

export type Weights = typeof START;

/** Fitted by `pnpm tune` on FreeCell, Baker's Game and Streets and Alleys. They set the order of the search, and never its verdict. */
export const WEIGHTS = { colours: { ...START }, suit: { ...START }, any: { ...START } };

export function weightsFor({ build }: Rules): Weights {
  return build === 'alternate-colours' ? WEIGHTS.colours : build === 'same-suit' ? WEIGHTS.suit : WEIGHTS.any;
}

/** Costs are kept in sixteenths, so that sums stay whole. */
const SCALE: number = 16;

/** What each card in a column costs. That depends only on the cards under it, so it is worked out when it is placed. */
export class CardCosts {
  readonly of: Int32Array = new Int32Array(NO_CARD);
  /** For a card and those under it: the ranks that are there, each suit's lowest card, and the cost of lying on them. */
  private readonly lowest: Uint8Array = new Uint8Array(NO_CARD + 1).fill(13);
  private readonly lowestInSuit: Int32Array = new Int32Array(NO_CARD + 1).fill(0xffff);
  private readonly burying: Int32Array = new Int32Array(NO_CARD + 1);
  /** At `card << 6 | under`, and by rank. */
  private readonly pair: Int16Array = new Int16Array(NO_CARD << 6);
  private readonly lowness: Int32Array = new Int32Array(13);
  private overLower: number = 0;
  private overSuit: number = 0;
  /** What the tables above were made from. Tuning changes every weight at once, so one stands for all. */
  private weights: number = NaN;
  private fits: Uint8Array | undefined;

  use(weights: Weights, fits: Uint8Array): void {
    if (this.weights === weights.card && this.fits === fits) return;
    [this.weights, this.fits] = [weights.card, fits];
    this.overLower = Math.round(SCALE * weights.overLower);
    this.overSuit = Math.round(SCALE * weights.overSuit);
    for (let card = 0; card < NO_CARD; card++) {
      const low = 1 - (card >> 2) / 12;
      this.lowness[card >> 2] = SCALE * weights.depth * low * low;
      this.pair[(card << 6) | NO_CARD] = SCALE * (weights.card + weights.bottom + weights.lowBottom * low);
      for (let under = 0; under < NO_CARD; under++) {
        this.pair[(card << 6) | under] = SCALE * (weights.card + (fits[(card << 6) | under] ? 0 : weights.misplaced));
      }
    }
  }

  place(card: CardCode, under: CardCode): number {
    const rank = card >> 2;
    const shift = (card & 3) << 2;
    const lowest = this.lowest[under];
    const inSuit = this.lowestInSuit[under];
    const lowestMate = (inSuit >> shift) & 15;
    let cost = this.pair[(card << 6) | under] + this.burying[under];
    if (rank > lowest) cost += this.overLower;
    if (rank > lowestMate) cost += this.overSuit;
    this.lowest[card] = rank > lowest ? lowest : rank;
    this.lowestInSuit[card] = rank > lowestMate ? inSuit : inSuit - ((lowestMate - rank) << shift);
    this.burying[card] = this.burying[under] + this.lowness[rank];
    return (this.of[card] = cost);
  }
}

/** Guesses how far a tableau is from a win. */
export function costOf(tableau: Tableau, weights: Weights, { visits }: BestFirstSearch): number {
  const { heights, column, freeCells, spaces } = tableau;
  let cost = 100 + tableau.cost / SCALE;
  for (let left = tableau.cells0; left !== 0; left &= left - 1)
    cost += weights.cell + (weights.highCell * (31 - Math.clz32(left & -left))) / 52;
  for (let left = tableau.cells1; left !== 0; left &= left - 1)
    cost += weights.cell + (weights.highCell * (63 - Math.clz32(left & -left))) / 52;
  if (freeCells + spaces < 2) cost += freeCells + spaces === 0 ? weights.stuck : weights.tight;
  let lowest = 13;
  let highest = 0;
  for (let suit = 0; suit < 4; suit++) {
    const height = (heights >> (suit << 2)) & 15;
    if (height < lowest) lowest = height;
    if (height > highest) highest = height;
    const next = (height << 2) | suit;
    if (height < 13 && column[next] < tableau.width) cost += weights.covering * tableau.depth(next);
  }
  return (
    (cost + weights.spread * (highest - lowest) + visits.penalty(heights, tableau.cost >> 8, weights.sameHome)) | 0
  );
}
