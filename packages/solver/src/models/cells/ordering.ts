import type { Rules } from '@patience/rules';
import type { CardCode } from '@patience/rules/kernel';
import type { BestFirstSearch } from '../../search/best-first.js';
import type { Tableau } from './tableau.js';

const NO_CARD: CardCode = 52;

export type Weights = {
  /** For each card in a column. */
  card: number;
  /** For each card that is not on a parent; above a lower card; above a lower one of its suit. */
  misplaced: number;
  overLower: number;
  overSuit: number;
  /** For each card above another, times how low that other is. */
  depth: number;
  /** For a bottom card, and more the lower it is. */
  bottom: number;
  lowBottom: number;
  /** For each card in a cell, and more the higher it is. */
  cell: number;
  highCell: number;
  /** For having no free cell or space; for having only one. */
  stuck: number;
  tight: number;
  /** For each card on one that its foundation wants next. */
  covering: number;
  /** For each rank between the highest foundation and the lowest. */
  spread: number;
  /** In estimating a choice before it is made: for each card of a run that is lifted, and off for going home. */
  lifting: number;
  goingHome: number;
  /** How much worse than the best a choice may look and be followed at once; what the others wait for. */
  margin: number;
  wait: number;
  /** For states like many that have been met. */
  sameHome: number;
  sameUndug: number;
  /** For having no space; for having no free cell. */
  space: number;
  lastCell: number;
};

/** Fitted by `pnpm tune` on FreeCell with four cells and two, Baker's Game and Streets and Alleys. They set the order of the search, and never its verdict. */
const WEIGHTS: Record<'colours' | 'fewCells' | 'suit' | 'any', Weights> = {
  colours: {
    card: 12.3,
    misplaced: 15.6,
    overLower: 35.8,
    overSuit: -0.7,
    depth: 4.9,
    bottom: 29.1,
    lowBottom: 95.2,
    cell: 82,
    highCell: -1,
    stuck: 7.4,
    tight: 26.9,
    covering: 5.8,
    spread: -5.7,
    lifting: 2.1,
    goingHome: 5.8,
    margin: 22,
    wait: 15,
    sameHome: 9.1,
    sameUndug: 18,
    space: -3.6,
    lastCell: 6.4,
  },
  fewCells: {
    card: 6.8,
    misplaced: 8.3,
    overLower: 36.2,
    overSuit: 0.6,
    depth: 3.4,
    bottom: 26.6,
    lowBottom: 77.6,
    cell: 104.6,
    highCell: -0.4,
    stuck: 5.2,
    tight: 16.7,
    covering: 11.6,
    spread: -7.5,
    lifting: 3.4,
    goingHome: 3.8,
    margin: 36.1,
    wait: 20.2,
    sameHome: 7.4,
    sameUndug: 29.2,
    space: -2.1,
    lastCell: 6,
  },
  suit: {
    card: 12.1,
    misplaced: 17.8,
    overLower: 26.2,
    overSuit: -1.9,
    depth: 5.6,
    bottom: 42.9,
    lowBottom: 86.7,
    cell: 86,
    highCell: -0.8,
    stuck: 4.5,
    tight: 24,
    covering: 5.7,
    spread: -4,
    lifting: 2.6,
    goingHome: 11.8,
    margin: 22.6,
    wait: 19.4,
    sameHome: 5.2,
    sameUndug: 7.6,
    space: -4.2,
    lastCell: 10.9,
  },
  any: {
    card: 4.3,
    misplaced: 9.4,
    overLower: 13.1,
    overSuit: 3.9,
    depth: 2.2,
    bottom: 12.3,
    lowBottom: 2,
    cell: 16.7,
    highCell: 1.9,
    stuck: 14.3,
    tight: 3.5,
    covering: 6.9,
    spread: 0.1,
    lifting: 4,
    goingHome: 6.9,
    margin: 7.3,
    wait: -0.4,
    sameHome: 4.4,
    sameUndug: 9.6,
    space: 0.6,
    lastCell: 1.5,
  },
};

export function weightsFor({ build, cells }: Rules): Weights {
  if (build === 'alternate-colours') return cells > 2 ? WEIGHTS.colours : WEIGHTS.fewCells;
  return build === 'same-suit' ? WEIGHTS.suit : WEIGHTS.any;
}

/** Costs are kept in sixteenths, so that sums stay whole. */
export const SCALE: number = 16;

/** What each card in a column costs. That depends only on the cards under it, so it is worked out when it is placed. */
export class CardCosts {
  readonly of: Int32Array = new Int32Array(NO_CARD);
  readonly inCell: Int32Array = new Int32Array(NO_CARD);
  lifting: number = 0;
  goingHome: number = 0;
  /** For a card and those under it: the lowest rank, each suit's lowest card, and the cost of lying on them. */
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
    this.lifting = Math.round(SCALE * weights.lifting);
    this.goingHome = Math.round(SCALE * weights.goingHome);
    for (let card = 0; card < NO_CARD; card++) {
      const low = 1 - (card >> 2) / 12;
      this.inCell[card] = SCALE * (weights.cell + weights.highCell * (1 - low));
      this.lowness[card >> 2] = SCALE * weights.depth * low * low;
      this.pair[(card << 6) | NO_CARD] = SCALE * (weights.card + weights.bottom + weights.lowBottom * low);
      for (let under = 0; under < NO_CARD; under++) {
        this.pair[(card << 6) | under] = SCALE * (weights.card + (fits[(card << 6) | under] ? 0 : weights.misplaced));
      }
    }
  }

  /** What a card would cost on another, or on the table. */
  peek(card: CardCode, under: CardCode): number {
    let cost = this.pair[(card << 6) | under] + this.burying[under];
    if (card >> 2 > this.lowest[under]) cost += this.overLower;
    return card >> 2 > ((this.lowestInSuit[under] >> ((card & 3) << 2)) & 15) ? cost + this.overSuit : cost;
  }

  lay(card: CardCode, under: CardCode): number {
    const rank = card >> 2;
    const shift = (card & 3) << 2;
    const inSuit = this.lowestInSuit[under];
    const excess = ((inSuit >> shift) & 15) - rank;
    this.lowest[card] = Math.min(this.lowest[under], rank);
    this.lowestInSuit[card] = excess < 0 ? inSuit : inSuit - (excess << shift);
    this.burying[card] = this.burying[under] + this.lowness[rank];
    return (this.of[card] = this.peek(card, under));
  }
}

/** Guesses how far a tableau is from a win. */
export function costOf(tableau: Tableau, weights: Weights, { visits }: BestFirstSearch): number {
  const { heights, place, freeCells, spaces } = tableau;
  let cost = 100 + tableau.cost / SCALE;
  if (freeCells + spaces < 2) cost += freeCells + spaces === 0 ? weights.stuck : weights.tight;
  if (spaces === 0) cost += weights.space;
  if (freeCells === 0) cost += weights.lastCell;
  let lowest = 13;
  let highest = 0;
  for (let suit = 0; suit < 4; suit++) {
    const height = (heights >> (suit << 2)) & 15;
    if (height < lowest) lowest = height;
    if (height > highest) highest = height;
    const next = (height << 2) | suit;
    if (height < 13 && place[next] < tableau.width) cost += weights.covering * tableau.depth(next);
  }
  return (
    (cost +
      weights.spread * (highest - lowest) +
      visits.penalty(heights, 0, weights.sameHome) +
      visits.penalty(tableau.undug, 1, weights.sameUndug)) |
    0
  );
}
