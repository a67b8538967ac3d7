import * as sets from '../bitsets/card-sets.js';
import type { DeferredChoices } from './deferred-choices.js';

const { FIRST_TWINS, firstOfBoth, swapTwins, withFreeParent, withTwins } = sets;

/**
 * Twins lie `STRAIGHT` if the first is on the first of their parents and the second on the second, and otherwise
 * `CROSSED`.
 */
export const STRAIGHT: number = 1;
export const CROSSED: number = 2;

/**
 * Where one chain's face-up cards lie, in a game where single cards move.
 *
 * Two choices are deferred until they matter, so that one state stands for all their outcomes.
 *
 * The *pairing* says which parent holds a card. It only matters once a parent wants to move. So whenever a card could
 * go, or could have gone, to either, the pairing is left open, and the first parent to move closes it in its own
 * favour. Nothing played in between could tell the two apart.
 *
 *     9♠ and 9♣ are on top, and 8♥ is built on "a black 9". Later 9♣ can go home: so 8♥ went on 9♠.
 *
 * Likewise, when one twin is on a parent and the other on the table, which is which only matters once one of them wants
 * to move. If they could *swap* places, or could have, that is left open too.
 *
 *     8♥ and 8♦ go to 9♠ and a space. Later 8♦ can go home and a space is wanted: so 8♦ took the space.
 */
export class Chain {
  heads: number = 0;
  onParent: number = 0;
  onTable: number = 0;
  /** For each pair of twins, the ways in which it may lie: `STRAIGHT`, `CROSSED` or both. */
  pairing: number = 0;
  /** Twins that may lie as `onParent` and `onTable` say, or each in the other's place. */
  swappable: number = 0;
  /** Twins that could both be brought to the top without a space, when `openChoices` last looked. */
  bothFree: number = 0;

  constructor(readonly index: number) {}

  copy({ heads, onParent, onTable, pairing, swappable, bothFree }: Chain): void {
    this.heads = heads;
    this.onParent = onParent;
    this.onTable = onTable;
    this.pairing = pairing;
    this.swappable = swappable;
    this.bothFree = bothFree;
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

  /**
   * Opens every pairing and swap that could be changed now, and returns the cards that can move without using a space.
   * This is the search's innermost step, so it works out each set once.
   */
  openChoices(hasSpace: boolean, deferred: DeferredChoices | undefined): number {
    const { onParent, onTable, pairing, swappable } = this;
    const showing = this.heads | onParent | onTable;
    // A card can shift if it is the only child of two parents.
    const shiftable = onParent & ~swapTwins(onParent) & ((firstOfBoth(showing) * 3) >> 2);
    const covered =
      (onParent & ((pairing & FIRST_TWINS) * 3)) | (swapTwins(onParent) & (((pairing >> 1) & FIRST_TWINS) * 3));
    let free = showing & ~(covered << 2);
    // Either of two swappable twins might be the covered one, so both must be free.
    let sure: number;
    let mobile: number;
    // A card that can shift leaves either parent on top, which may then shift in its turn.
    for (let freed: number; ; free |= freed) {
      sure = free & ~withTwins(swappable & ~free);
      mobile = shiftable & sure;
      if ((freed = (withTwins(mobile) << 2) & ~free) === 0) break;
    }
    const bothFree = firstOfBoth(free) * 3;
    let swapped = 0;
    if (hasSpace) {
      // A free child can wait in the space while its parent shifts. This frees no card for normalising, as putting the child
      // back is no preparation.
      mobile |= shiftable & ~swappable & ~(withTwins((onParent | swappable) & ~free) << 2);
      // One of two free twins can also wait in the space, while the other takes its place.
      mobile |= firstOfBoth(onParent & free);
      swapped = bothFree & withTwins(onParent) & withTwins(onTable);
    }
    this.bothFree = bothFree;
    this.pairing = pairing | withTwins(mobile);
    this.swappable = swappable | swapped;
    deferred?.opened(this.index, mobile, swapped & onTable);
    return sure;
  }

  /** Puts a twin from the table on its twin's parent, and that twin on the table. The same parent stays covered. */
  swap(twins: number): void {
    this.onParent ^= twins;
    this.onTable ^= twins;
    this.pairing = (this.pairing & ~twins) | swapTwins(this.pairing & twins);
  }
}
