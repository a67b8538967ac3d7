import type { Columns } from './columns.js';
import { Room } from './room.js';
import type { Talon } from './talon.js';

const CACHE_BITS: number = 13;

/**
 * How far the player may draw before a waste can no longer be cleared.
 *
 * The waste's top card must leave some day, when all that was drawn after it has left. The talon then holds just
 * the waste and the undrawn stock, so whether the columns have `Room` depends only on how far the player has drawn.
 * The cards under it must each leave later still. So a waste's deadline is the furthest draw that gives its top card
 * room, and is no further than the deadline of the waste under that card.
 */
export class Deadlines {
  private readonly room: Room;
  /** At `drawn << 1 | chain`: the cards of the stock. */
  private readonly undrawn: Int32Array;
  /** Each entry is a whole waste, as two chains, and its deadline. A newer entry takes an older one's place. */
  private readonly cache: Int32Array = new Int32Array(3 << CACHE_BITS);

  constructor(
    private readonly talon: Talon,
    columns: Columns,
  ) {
    const { spots } = talon;
    this.room = new Room(columns);
    this.undrawn = new Int32Array((spots.length + 1) << 1);
    for (let at = spots.length - 1; at >= 0; at--) {
      this.undrawn.copyWithin(at << 1, (at + 1) << 1, (at + 2) << 1);
      this.undrawn[(at << 1) | (spots[at] >> 5)] |= 1 << spots[at];
    }
  }

  /** The deadline of a waste, given as each chain's cards, that has none past index `top` of the talon. */
  of(waste0: number, waste1: number, top: number): number {
    const { cache, undrawn } = this;
    const { spots } = this.talon;
    if ((waste0 | waste1) === 0) return spots.length;
    const entry = 3 * (Math.imul(waste0 ^ Math.imul(waste1, 0x2c1b3c6d), 0x9e3779b1) >>> (32 - CACHE_BITS));
    if (cache[entry] === waste0 && cache[entry + 1] === waste1) return cache[entry + 2];
    while (((spots[top] >> 5 ? waste1 : waste0) & (1 << spots[top])) === 0) top--;
    const spot = spots[top];
    let drawn = spot >> 5 ? this.of(waste0, waste1 ^ (1 << spot), top) : this.of(waste0 ^ (1 << spot), waste1, top);
    while (drawn > top && !this.room.admits(spot, waste0 | undrawn[drawn << 1], waste1 | undrawn[(drawn << 1) | 1]))
      drawn--;
    cache[entry] = waste0;
    cache[entry + 1] = waste1;
    return (cache[entry + 2] = drawn);
  }

  /** One chain's cards among the first `drawn` of the talon. */
  drawnIn(chain: number, drawn: number): number {
    return this.undrawn[chain] & ~this.undrawn[(drawn << 1) | chain];
  }
}
