import type { CardCode } from '@patience/rules/kernel';
import type { Lookups } from './lookups.js';
import * as weights from './weights.js';

const { WEIGHTS } = weights;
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
/** The cost of the column's cards, and the lowest of their ranks. */
const COST: number = 10;
const LOWEST: number = 11;
/** A hash of the cards that lie as dealt. */
const UNDUG: number = 12;
/** The same column with each card of its top run replaced by its stand-in (see `TwinMerging`). */
const SHAPE: number = 13;

export const ROW = { EMPTY, ROW_BITS, LONE_END, TOP, REST, TOP_SET, CHILDREN, COST, UNDUG, SHAPE } as const;

/**
 * Every column that a search has met, each made once (hash consing). A move then swaps two numbers, and what a column
 * costs is worked out only the first time.
 */
export class ColumnTable {
  readonly rows: Int32Array = new Int32Array(MAX_ROWS << ROW_BITS);
  private end: Column = LONE_END;

  constructor(
    private readonly lookups: Lookups,
    private readonly standIns: Uint8Array,
  ) {
    this.rows[EMPTY + TOP] = NO_CARD;
    this.rows[EMPTY + LOWEST] = 13;
  }

  /** Whether the next state's successors might not fit. */
  get full(): boolean {
    return this.end > (MAX_ROWS - 4096) << ROW_BITS;
  }

  clear(): void {
    this.end = 1 << ROW_BITS;
    for (let card = 0; card < NO_CARD; card++) {
      const row = this.add(EMPTY, card, WEIGHTS.bottom + WEIGHTS.lowBottom * (12 - (card >> 2)));
      this.rows[row + SHAPE] = (this.standIns[card] + 1) << ROW_BITS;
    }
  }

  /** A column with any card put on it, as in a deal. */
  deal(column: Column, card: CardCode): Column {
    if (column === EMPTY) return (card + 1) << ROW_BITS;
    if (this.lookups.tables.fits[(card << 6) | this.rows[column + TOP]]) return this.build(column, card);
    const over = Math.max(0, (card >> 2) - this.rows[column + LOWEST]);
    const row = this.add(
      column,
      card,
      WEIGHTS.dealt + WEIGHTS.farOver * over + (card >> 2 === 12 ? WEIGHTS.kingDealt : 0),
    );
    this.rows[row + UNDUG] = Math.imul(row * row, 0x9e3779b1);
    return row;
  }

  /** A column with a child of its top card put on it. */
  build(column: Column, card: CardCode): Column {
    return this.rows[column + LONGER + (card & 3)] || this.buildNew(column, card);
  }

  /** What `build` adds to a column's cost. */
  costOfBuilding(column: Column, card: CardCode): number {
    const over = (card >> 2) - this.rows[column + LOWEST];
    const cost = WEIGHTS.built + WEIGHTS.lowBuilt * (12 - (card >> 2));
    return over > 0 ? cost + WEIGHTS.builtOverLower + WEIGHTS.builtFarOver * over : cost;
  }

  private buildNew(column: Column, card: CardCode): Column {
    const { rows } = this;
    const row = this.add(column, card, this.costOfBuilding(column, card));
    rows[column + LONGER + (card & 3)] = row;
    rows[row + SHAPE] = this.build(rows[column + SHAPE], this.standIns[card]);
    return row;
  }

  private add(rest: Column, card: CardCode, cost: number): Column {
    const { rows, end: row } = this;
    const { children } = this.lookups;
    this.end += 1 << ROW_BITS;
    rows[row + TOP] = card;
    rows[row + REST] = rest;
    rows[row + TOP_SET] = card < 32 ? 1 << card : 0;
    rows[row + TOP_SET + 1] = card < 32 ? 0 : 1 << card;
    rows[row + CHILDREN] = children[card << 1];
    rows[row + CHILDREN + 1] = children[(card << 1) | 1];
    rows[row + LONGER] = rows[row + LONGER + 1] = rows[row + LONGER + 2] = rows[row + LONGER + 3] = EMPTY;
    rows[row + COST] = rows[rest + COST] + cost;
    rows[row + LOWEST] = Math.min(card >> 2, rows[rest + LOWEST]);
    rows[row + UNDUG] = rows[rest + UNDUG];
    rows[row + SHAPE] = row;
    return row;
  }
}
