import * as sets from '../bitsets/card-sets.js';
import type { MoveRecorder } from './expand-to-moves.js';

const { CHAIN, FIRST_TWINS, firstOfBoth, swapTwins, withFreeParent, withTwins } = sets;

/**
 * Twins lie `STRAIGHT` if the first is on the first of their parents and the second on the second, and otherwise
 * `CROSSED`.
 */
export const STRAIGHT: number = 1;
export const CROSSED: number = 2;

/** A state's key has two words for each chain. The pairings follow it, as its options. */
export const KEY_WIDTH: number = 4;

/**
 * Where one chain's face-up cards lie, in a game where single cards move.
 *
 * The *pairing* says which parent holds a card. It only matters once a parent wants to move. So whenever a card could
 * go, or could have gone, to either, the pairing is left open, and the first parent to move closes it in its own
 * favour. Nothing played in between could tell the two apart.
 *
 *     9♠ and 9♣ are on top, and 8♥ is built on "a black 9". Later 9♣ can go home: so 8♥ went on 9♠.
 */
export class Chain {
  heads: number = 0;
  onParent: number = 0;
  onTable: number = 0;
  /** For each pair of twins, the ways in which it may lie: `STRAIGHT`, `CROSSED` or both. */
  pairing: number = 0;

  constructor(readonly index: number) {}

  copy({ heads, onParent, onTable, pairing }: Chain): void {
    this.heads = heads;
    this.onParent = onParent;
    this.onTable = onTable;
    this.pairing = pairing;
  }

  showing(): number {
    return this.heads | this.onParent | this.onTable;
  }

  /** The cards that a parent is free to take. */
  buildable(): number {
    return withFreeParent(this.onParent, this.showing());
  }

  /** The cards that are on top in some pairing that is still open. */
  exposable(): number {
    const { onParent, pairing } = this;
    const ifStraight = onParent | ~((pairing & FIRST_TWINS) * 3);
    const ifCrossed = swapTwins(onParent) | ~(((pairing >> 1) & FIRST_TWINS) * 3);
    return this.showing() & ~((ifStraight & ifCrossed & withTwins(onParent)) << 2);
  }

  /** Opens every pairing that could be changed now, and returns the cards that can move without using a space. */
  openPairings(hasSpace: boolean, recorder: MoveRecorder | undefined): number {
    const { onParent, pairing } = this;
    const showing = this.showing();
    // A card can shift if it is the only child of two parents.
    const shiftable = onParent & ~swapTwins(onParent) & ((firstOfBoth(showing) * 3) >> 2);
    const covered =
      (onParent & ((pairing & FIRST_TWINS) * 3)) | (swapTwins(onParent) & (((pairing >> 1) & FIRST_TWINS) * 3));
    let free = showing & ~(covered << 2);
    // A card that can shift leaves either parent on top, which may then shift in its turn.
    for (let freed; (freed = (withTwins(shiftable & free) << 2) & ~free) !== 0;) free |= freed;
    let mobile = shiftable & free;
    if (hasSpace) {
      // A free child can wait in the space while its parent shifts. This frees no card for normalising, as putting the child
      // back is no preparation.
      mobile |= shiftable & ~(withTwins(onParent & ~free) << 2);
      // One of two free twins can also wait in the space, while the other takes its place.
      mobile |= firstOfBoth(onParent & free);
    }
    this.pairing = pairing | withTwins(mobile);
    recorder?.opened(this.index, mobile);
    return free;
  }

  /** The key's two words mark a head, a card on the table, or (both) one on a parent. Eight spare bits hold `extra`. */
  pack(state: Int32Array, extra: number): void {
    state[this.index] = this.heads | this.onParent | ((extra & 15) << 26);
    state[this.index + 2] = this.onTable | this.onParent | ((extra & 0xf0) << 22);
    state[this.index + KEY_WIDTH] = this.pairing;
  }

  /** Returns what `pack` was given as `extra`. */
  unpack(state: Int32Array): number {
    const first = state[this.index];
    const second = state[this.index + 2];
    this.heads = first & ~second & CHAIN;
    this.onParent = first & second & CHAIN;
    this.onTable = second & ~first & CHAIN;
    this.pairing = state[this.index + KEY_WIDTH];
    return (first >> 26) | ((second >> 26) << 4);
  }
}
