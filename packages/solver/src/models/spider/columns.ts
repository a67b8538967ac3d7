import type { Weights } from './weights.js';

/** A card is 16 times its suit plus its rank, so the card that it follows in a run is the next number up. */
export const RANK: number = 15;
export const KING: number = 13;
/** A card that the player has not seen. No rank is next to this one. */
export const UNKNOWN: number = 15;

/** The column with no cards. */
export const EMPTY: number = 0;

/** The words of a column's record. */
const BELOW: number = 0;
const RUN: number = 1;
/** The column that is left when the run is taken, after any card has turned up. */
const LIFTED: number = 2;
const COST: number = 3;
/** The part of the cost that is a sum over the runs, and the chance of emptying the column. */
const RUN_COSTS: number = 4;
const CHANCE: number = 5;
const KIND: number = 6;
/** A bit for each rank in the column. */
const RANKS: number = 7;
const STRIDE: number = 8;

/** A run is its last card, then its length, then this flag if it is one face-down card. */
const CARD_BITS: number = 6;
const IS_DOWN: number = 1 << 10;

/** Chances are whole numbers out of this, so that every machine gets the same costs. */
const CERTAIN: number = 4096;

/** A hash of one word, in which 0 stays 0. */
export function mix(value: number): number {
  const bits = Math.imul(value ^ (value >>> 15), 0x85ebca6b);
  const more = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return more ^ (more >>> 16);
}

export function doubled(words: Int32Array): Int32Array {
  const more = new Int32Array(words.length * 2);
  more.set(words);
  return more;
}

/**
 * Every column that a search has met, each stored and costed once, as its last run and the column below that. Equal
 * columns have the same number, so a position is ten numbers and a move changes two of them.
 */
export class Columns {
  private records: Int32Array = new Int32Array(STRIDE << 8);
  private slots: Int32Array = new Int32Array(2 << 8);
  private end: number = STRIDE;
  /** `price` leaves these two parts of a cost here. */
  private runCosts: number = 0;
  private chance: number = 0;

  /** `scarcity` says for each rank, from 0 to 1, how unlikely it is to show next. */
  constructor(
    readonly weights: Weights,
    private readonly scarcity: Float64Array = new Float64Array(KING + 1),
  ) {
    this.records[CHANCE] = CERTAIN;
  }

  get bytes(): number {
    return this.records.byteLength + this.slots.byteLength;
  }

  /** The last card, or 0. */
  top(column: number): number {
    return this.records[column + RUN] & ((1 << CARD_BITS) - 1);
  }

  /** How many cards can move together. */
  run(column: number): number {
    return (this.records[column + RUN] & ~IS_DOWN) >> CARD_BITS;
  }

  cost(column: number): number {
    return this.records[column + COST];
  }

  /** Columns of one kind differ only in cards that lie on the next rank up, which can often be moved back. */
  kind(column: number): number {
    return this.records[column + KIND];
  }

  isOneRun(column: number): boolean {
    return this.records[column + BELOW] === EMPTY;
  }

  height(column: number): number {
    let cards = 0;
    for (; column !== EMPTY; column = this.records[column + BELOW]) cards += this.run(column);
    return cards;
  }

  /** The column of these cards, from the bottom one up. */
  of(cards: readonly number[], faceDown: number): number {
    return cards.reduce(
      (column, card, at) =>
        at < faceDown ? this.find(column, card | (1 << CARD_BITS) | IS_DOWN) : this.joined(column, card, 1),
      EMPTY,
    );
  }

  /** What is left when the last `count` cards of the run are taken. */
  take(column: number, count: number): number {
    const { records } = this;
    if (count === this.run(column)) return records[column + LIFTED];
    return this.find(records[column + BELOW], records[column + RUN] + count - (count << CARD_BITS));
  }

  /** The column once it has been given a run of `count` cards that ends in `top`. */
  put(column: number, top: number, count: number): number {
    return this.settled(this.joined(column, top, count));
  }

  /** The column in which the unknown card at the end is this one. */
  turnedUp(column: number, card: number): number {
    return this.joined(this.records[column + BELOW], card, 1);
  }

  /** The cost of what `put` would give. Most moves are only costed, and this saves storing their columns. */
  costWith(column: number, top: number, count: number): number {
    if (this.top(column) !== top + count) return this.price(column, top, count, false);
    const length = this.run(column) + count;
    if (length === KING) return this.cost(this.records[column + LIFTED]);
    return this.price(this.records[column + BELOW], top, length, false);
  }

  private joined(column: number, top: number, count: number): number {
    const follows = this.top(column) === top + count && (this.records[column + RUN] & IS_DOWN) === 0;
    if (!follows) return this.find(column, top | (count << CARD_BITS));
    return this.find(this.records[column + BELOW], top | ((this.run(column) + count) << CARD_BITS));
  }

  /** A face-down card at the end turns up, and a whole suit leaves. */
  private settled(column: number): number {
    const run = this.records[column + RUN];
    if (run & IS_DOWN) return this.find(this.records[column + BELOW], run ^ IS_DOWN);
    return run >> CARD_BITS === KING ? this.records[column + LIFTED] : column;
  }

  /** The cost of a run and the column below it. */
  private price(below: number, top: number, length: number, isDown: boolean): number {
    const { weights, records } = this;
    const head = (top & RANK) + length - 1;
    const under = this.top(below) & RANK;
    const lowness = (KING - head) / KING;
    let cost = (isDown ? weights.faceDown : 0) + (weights.shortRun * length * (KING - length)) / KING;
    let clears = head === KING ? weights.clearsKing : weights.clearsOutOfOrder;
    if (head === UNKNOWN) {
      clears = weights.clearsUnknown;
    } else if (below === EMPTY) {
      cost += head === KING ? weights.kingOnTable : weights.onTable + weights.lowOnTable * lowness;
      if (head !== KING) clears = weights.clearsTable;
    } else if (under === head + 1) {
      cost += weights.offSuit + weights.lowOffSuit * lowness;
      clears = weights.clearsOffSuit;
    } else {
      if (under === UNKNOWN) cost += weights.onUnknown;
      else if (head === KING) cost += weights.kingOnCard;
      else cost += under > head ? weights.onHigher : weights.onLower;
      if (records[below + RANKS] & (2 << head)) cost += weights.buriesParent;
    }
    this.runCosts = (records[below + RUN_COSTS] + cost) | 0;
    this.chance = ((records[below + CHANCE] * clears) / 100) | 0;
    const idle = head === UNKNOWN ? 0 : weights.takesNothing * this.scarcity[(top & RANK) - 1];
    return this.runCosts + ((idle + (weights.blocked * (CERTAIN - this.chance)) / CERTAIN) | 0);
  }

  private slotOf(below: number, run: number): number {
    const { records, slots } = this;
    const mask = slots.length - 1;
    let slot = mix(below ^ (run << 20)) & mask;
    for (let column = slots[slot]; column !== 0; column = slots[(slot = (slot + 1) & mask)]) {
      if (records[column + BELOW] === below && records[column + RUN] === run) break;
    }
    return slot;
  }

  private find(below: number, run: number): number {
    return this.slots[this.slotOf(below, run)] || this.add(below, run);
  }

  private add(below: number, run: number): number {
    const lifted = this.settled(below);
    if (this.end === this.records.length) this.grow();
    const { records, end: column } = this;
    this.end += STRIDE;
    this.slots[this.slotOf(below, run)] = column;
    records[column + BELOW] = below;
    records[column + RUN] = run;
    records[column + LIFTED] = lifted;
    const [top, length, isDown] = [this.top(column), this.run(column), (run & IS_DOWN) !== 0];
    records[column + COST] = this.price(below, top, length, isDown);
    records[column + RUN_COSTS] = this.runCosts;
    records[column + CHANCE] = this.chance;
    records[column + RANKS] = records[below + RANKS] | (((1 << length) - 1) << (top & RANK));
    const isLoose = lifted === below && (this.top(below) & RANK) === (top & RANK) + length;
    records[column + KIND] = isLoose ? records[below + KIND] : mix(below * 64 + top + length);
    return column;
  }

  private grow(): void {
    const records = (this.records = doubled(this.records));
    this.slots = new Int32Array(this.slots.length * 2);
    for (let column = STRIDE; column < this.end; column += STRIDE) {
      this.slots[this.slotOf(records[column + BELOW], records[column + RUN])] = column;
    }
  }
}
