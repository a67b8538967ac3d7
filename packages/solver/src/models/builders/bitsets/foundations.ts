import { NO_CARD, cardAt, isSafe, suitAt, type Board, type CardCode, type Tables } from '@patience/rules/kernel';
import { CARD_AT, bitOf, type CardBit } from './card-sets.js';

/** The four foundations' heights, four bits each. */
export type Heights = number;

export const ALL_HOME: Heights = 0xdddd;

export const heightOf = (heights: Heights, suit: number): number => (heights >> (suit << 2)) & 15;

/** What a card adds to the heights when it goes home. */
export const stepUp = (card: CardBit): Heights => 1 << (suitAt(CARD_AT[card]) << 2);

export function heightsOn({ foundations }: Board): Heights {
  return foundations.reduce((heights, height, suit) => heights | (height << (suit << 2)), 0);
}

/** Where each set's two words start in a row of `Foundations.rows`. */
export const NEXT: number = 0;
export const SAFE: number = 2;
export const HOME_CARDS: number = 4;
export const RETURNABLE: number = 6;

/** Safety is judged as if the stock had cards left, since a card that is safe then is also safe once it is empty. */
const STOCK_LEFT: number = 1;

/**
 * When colours alternate, a card's safety depends on only two rules, so games that agree on those share one instance.
 */
const known: Map<string, Foundations> = new Map();

/**
 * What follows from the foundations' heights, worked out once for each: the cards that go home next, those of them
 * that are safe, the cards that are home, and the top cards that could be worth worrying back.
 */
export class Foundations {
  readonly rows: Int32Array = new Int32Array((ALL_HOME + 1) << 3);
  private readonly filled: Uint8Array = new Uint8Array(ALL_HOME + 1);
  private readonly heights: Uint8Array = new Uint8Array(4);

  /** @param placeOf A card's bit in a set of two words. */
  constructor(
    readonly tables: Tables,
    private readonly placeOf: (card: CardCode) => number,
  ) {}

  /** One whose sets are the two chains. */
  static of(tables: Tables): Foundations {
    const key = `${tables.rules.worryBack} ${tables.rules.draw}`;
    let foundations = known.get(key);
    if (!foundations) known.set(key, (foundations = new Foundations(tables, bitOf)));
    return foundations;
  }

  /** Where the row for these heights starts. */
  rowFor(heights: Heights): number {
    if (this.filled[heights] === 0) this.fill(heights);
    return heights << 3;
  }

  private fill(packed: Heights): void {
    const { tables, heights } = this;
    const row = packed << 3;
    for (let suit = 0; suit < 4; suit++) heights[suit] = heightOf(packed, suit);
    for (let suit = 0; suit < 4; suit++) {
      const top = cardAt(heights[suit], suit);
      const next = top + 4;
      for (let card = suit; card <= top; card += 4) this.mark(row + HOME_CARDS, card);
      if (next < NO_CARD) this.mark(row + NEXT, next);
      if (next < NO_CARD && isSafe(tables, heights, next, STOCK_LEFT)) this.mark(row + SAFE, next);
      if (top < 0 || !tables.rules.worryBack) continue;
      // A card that would be safe to send home again is no use in a column.
      heights[suit]--;
      if (!isSafe(tables, heights, top, STOCK_LEFT)) this.mark(row + RETURNABLE, top);
      heights[suit]++;
    }
    this.filled[packed] = 1;
  }

  private mark(set: number, card: CardCode): void {
    const bit = this.placeOf(card);
    this.rows[set + (bit >> 5)] |= 1 << bit;
  }
}
