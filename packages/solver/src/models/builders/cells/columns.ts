import type { CardCode } from '@patience/rules/kernel';
import type { Lookups } from './lookups.js';
import { SCALE, type Weights } from './weights.js';

const NO_CARD: CardCode = 52;

/** A column's cards, as the place of its row in `ColumnTable.rows`. Equal columns have equal numbers. */
export type Column = number;

const EMPTY: Column = 0;
/** A row has 16 words, and a packed state gives each column 16 bits. */
const ROW_BITS: number = 4;
const MAX_ROWS: number = 1 << 16;
/** Columns of one card come first, in the order of the deck, and end here. */
const LONE_END: Column = (NO_CARD + 1) << ROW_BITS;

/** These are the words of a row. The first two are the top card, and the column that is left without it. */
const TOP: number = 0;
const REST: number = 1;
/** The top card as a set, and the set of its children. Each set takes two words. */
const TOP_SET: number = 2;
const CHILDREN: number = 4;
/** A word for each suit holds this column with that suit's child on top, or `EMPTY` until that is first made. */
const LONGER: number = 6;
/** The cost of the column's cards, and the extra cost of any card that is put on them. */
const COST: number = 10;
const BURYING: number = 11;
/**
 * Each suit has four bits for the rank of its lowest card here and, from bit 16, four for how many cards cover that.
 */
const LOWEST: number = 12;
/** A hash of the cards that lie as dealt. */
const UNDUG: number = 13;
/** The same column with each card of its top run replaced by its stand-in (see `TwinMerging`). */
const SHAPE: number = 14;
/** How many cards it has, and from bit 8, its lowest rank. */
const SIZE: number = 15;

export const ROW = {
  EMPTY,
  ROW_BITS,
  LONE_END,
  TOP,
  REST,
  TOP_SET,
  CHILDREN,
  COST,
  LOWEST,
  UNDUG,
  SHAPE,
  SIZE,
} as const;

/**
 * Every column that a search has met, each made once (hash consing). A move then swaps two numbers, and what a column
 * costs is worked out only the first time.
 */
export class ColumnTable {
  readonly rows: Int32Array = new Int32Array(MAX_ROWS << ROW_BITS);
  private end: Column = LONE_END;
  /** These are the weights of a card on a parent, in whole sixteenths. `builtCosts` has one for each rank. */
  private readonly builtCosts: Int32Array = new Int32Array(13);
  private builtDepth: number = 0;
  private builtOverLower: number = 0;
  private builtFarOver: number = 0;

  constructor(
    private readonly lookups: Lookups,
    private readonly standIns: Uint8Array,
    private readonly weights: Weights,
  ) {
    this.rows[EMPTY + TOP] = NO_CARD;
    this.rows[EMPTY + LOWEST] = 0xffff;
    this.rows[EMPTY + SIZE] = 13 << 8;
  }

  /** Whether the next state's successors might not fit. */
  get full(): boolean {
    return this.end > (MAX_ROWS - 4096) << ROW_BITS;
  }

  clear(): void {
    const { weights } = this;
    for (let rank = 0; rank < 13; rank++)
      this.builtCosts[rank] = SCALE * (weights.built + weights.lowBuilt * (1 - rank / 12));
    this.builtDepth = (SCALE * weights.builtDepth) | 0;
    this.builtOverLower = (SCALE * weights.builtOverLower) | 0;
    this.builtFarOver = ((SCALE * weights.builtFarOver) / 4) | 0;
    this.end = LONE_END;
    for (let card = 0; card < NO_CARD; card++) {
      this.rows[this.write((card + 1) << ROW_BITS, EMPTY, card, false) + SHAPE] = (this.standIns[card] + 1) << ROW_BITS;
    }
  }

  /** A column with any card put on it, as in a deal. */
  deal(column: Column, card: CardCode): Column {
    if (column === EMPTY) return (card + 1) << ROW_BITS;
    if (this.lookups.tables.fits[(card << 6) | this.rows[column + TOP]]) return this.build(column, card);
    return this.write((this.end += 1 << ROW_BITS) - (1 << ROW_BITS), column, card, false);
  }

  /** A column with a child of its top card put on it. */
  build(column: Column, card: CardCode): Column {
    return this.rows[column + LONGER + (card & 3)] || this.buildNew(column, card);
  }

  /** What `build` adds to a column's cost. */
  costOfBuilding(column: Column, card: CardCode): number {
    const { rows } = this;
    const over = (card >> 2) - (rows[column + SIZE] >> 8);
    const cost = this.builtCosts[card >> 2] + ((this.builtDepth * rows[column + BURYING]) >> 7);
    return over > 0 ? cost + this.builtOverLower + this.builtFarOver * over : cost;
  }

  private buildNew(column: Column, card: CardCode): Column {
    const { rows } = this;
    const row = this.write((this.end += 1 << ROW_BITS) - (1 << ROW_BITS), column, card, true);
    rows[column + LONGER + (card & 3)] = row;
    rows[row + SHAPE] = this.build(rows[column + SHAPE], this.standIns[card]);
    return row;
  }

  private write(row: Column, rest: Column, card: CardCode, built: boolean): Column {
    const { rows, weights } = this;
    const { children } = this.lookups;
    const rank = card >> 2;
    const low = 1 - rank / 12;
    const shift = (card & 3) << 2;
    const size = rows[rest + SIZE] & 255;
    const lowest = rows[rest + SIZE] >> 8;
    const inSuit = (rows[rest + LOWEST] >> shift) & 15;
    // Four bits count up to 15 cards. A deeper card's count spills over, which only upsets the order of the search.
    const covered = (rows[rest + LOWEST] + 0x11110000) | 0;
    rows[row + TOP] = card;
    rows[row + REST] = rest;
    rows[row + TOP_SET] = card < 32 ? 1 << card : 0;
    rows[row + TOP_SET + 1] = card < 32 ? 0 : 1 << card;
    rows[row + CHILDREN] = children[card << 1];
    rows[row + CHILDREN + 1] = children[(card << 1) | 1];
    rows[row + LONGER] = rows[row + LONGER + 1] = rows[row + LONGER + 2] = rows[row + LONGER + 3] = EMPTY;
    rows[row + LOWEST] = rank < inSuit ? (covered & ~(0xf000f << shift)) | (rank << shift) : covered;
    rows[row + SIZE] = (size + 1) | ((rank < lowest ? rank : lowest) << 8);
    rows[row + BURYING] = rows[rest + BURYING] + SCALE * weights.depth * low * low;
    rows[row + UNDUG] = built || rest === EMPTY ? rows[rest + UNDUG] : Math.imul(row * row, 0x9e3779b1);
    rows[row + SHAPE] = row;

    let cost: number;
    if (rest === EMPTY)
      cost = SCALE * (weights.bottom + weights.lowBottom * low + (rank === 12 ? weights.kingBottom : 0));
    else cost = built ? this.costOfBuilding(rest, card) : this.costOfDealing(rest, card);
    rows[row + COST] = rows[rest + COST] + cost;
    return row;
  }

  private costOfDealing(column: Column, card: CardCode): number {
    const { rows, weights } = this;
    const rank = card >> 2;
    const lowest = rows[column + SIZE] >> 8;
    let cost = weights.dealt;
    if (rank > lowest) cost += weights.overLower + (weights.farOver * (rank - lowest)) / 4;
    if (rank > ((rows[column + LOWEST] >> ((card & 3) << 2)) & 15)) cost += weights.overSuit;
    if (rank === 12) cost += weights.kingDealt;
    for (let under = column; under !== EMPTY; under = rows[under + REST]) {
      if (rows[under + CHILDREN + (card >> 5)] & (1 << card)) cost += weights.overParent;
    }
    return SCALE * cost + rows[column + BURYING];
  }
}
