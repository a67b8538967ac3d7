import type { Columns } from '../bitsets/columns.js';
import { ColumnCapacityBound } from './column-capacity.js';
import type { Talon } from './talon.js';

const CACHE_BITS: number = 13;

/**
 * How far the player may draw before a waste can no longer be cleared.
 *
 * The waste's top card must leave some day, after every card drawn later has left. The talon then holds just the waste
 * and the undrawn stock, so whether the columns can hold all the other cards depends only on how far the player has
 * drawn. The cards under the top one must each leave later still. So a waste's deadline is the furthest draw at which
 * its top card can leave, and is no further than the deadline of the waste under that card.
 *
 *     waste 2♣ 2♦ 2♥ 2♠ K♥:   while the twos are buried, every 3 to king that is drawn must stay in the columns.
 *     If the columns cannot hold K♥ as well as the first 20 cards of the talon, then drawing the 20th loses.
 */
export class WasteDeadlines {
  private readonly capacity: ColumnCapacityBound;
  /** Each entry is a whole waste, as two chains, and its deadline. A newer entry takes an older one's place. */
  private readonly cache: Int32Array = new Int32Array(3 << CACHE_BITS);

  constructor(
    private readonly talon: Talon,
    columns: Columns,
  ) {
    this.capacity = new ColumnCapacityBound(columns);
  }

  /** The deadline of a waste, given as each chain's cards, that has none past index `top` of the talon. */
  of(waste0: number, waste1: number, top: number): number {
    const { cache } = this;
    const { cards, rest } = this.talon;
    if ((waste0 | waste1) === 0) return cards.length;
    const entry = 3 * (Math.imul(waste0 ^ Math.imul(waste1, 0x2c1b3c6d), 0x9e3779b1) >>> (32 - CACHE_BITS));
    if (cache[entry] === waste0 && cache[entry + 1] === waste1) return cache[entry + 2];
    while (((cards[top] >> 5 ? waste1 : waste0) & (1 << cards[top])) === 0) top--;
    const card = cards[top];
    let drawn = card >> 5 ? this.of(waste0, waste1 ^ (1 << card), top) : this.of(waste0 ^ (1 << card), waste1, top);
    while (drawn > top && !this.capacity.admits(card, waste0 | rest[drawn << 1], waste1 | rest[(drawn << 1) | 1]))
      drawn--;
    cache[entry] = waste0;
    cache[entry + 1] = waste1;
    return (cache[entry + 2] = drawn);
  }
}
