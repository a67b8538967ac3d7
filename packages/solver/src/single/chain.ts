import * as spots from '../chains/spots.js';
import type { Diary } from './diary.js';

const { PAIRS, firstOfBoth, swapTwins, withRoom, withTwins } = spots;

/** How a pair of twins lies on its parents: each on the parent with its own low bit, or on the other. */
export const STRAIGHT: number = 1;
export const CROSSED: number = 2;

/**
 * Where one chain's face-up cards lie, in a game where single cards move.
 *
 * Which of two parents holds a card only matters once a parent wants to move. So whenever a card could go, or could
 * have gone, to either, the pairing is left open, and the first parent to move closes it in its own favour. Nothing
 * played in between could tell the two apart, so one state stands exactly for all those that it leaves open.
 *
 * Likewise, when one twin is on a parent and the other on the table, which is which only matters once one of them
 * wants to move. If they could trade places, or could have, that is left open too.
 */
export class Chain {
  heads: number = 0;
  onParent: number = 0;
  onTable: number = 0;
  /** For each pair of twins, the ways in which it may lie: `STRAIGHT`, `CROSSED` or both. */
  pairing: number = 0;
  /** Twins that may lie as `onParent` and `onTable` say, or each in the other's place. */
  tradable: number = 0;
  /** Twins of which either could be on top at no cost, when `loosen` last looked. */
  bothFree: number = 0;

  constructor(readonly index: number) {}

  copy({ heads, onParent, onTable, pairing, tradable, bothFree }: Chain): void {
    this.heads = heads;
    this.onParent = onParent;
    this.onTable = onTable;
    this.pairing = pairing;
    this.tradable = tradable;
    this.bothFree = bothFree;
  }

  showing(): number {
    return this.heads | this.onParent | this.onTable;
  }

  /** The cards that a parent is free to take. */
  welcome(): number {
    return withRoom(this.onParent, this.showing());
  }

  /** The cards that are on top in some pairing that is still open. */
  exposable(): number {
    const { onParent, pairing } = this;
    const ifStraight = onParent | ~((pairing & PAIRS) * 3);
    const ifCrossed = swapTwins(onParent) | ~(((pairing >> 1) & PAIRS) * 3);
    return this.showing() & ~((ifStraight & ifCrossed & withTwins(onParent)) << 2);
  }

  /**
   * Opens every pairing and trade that could be changed now, and returns the cards that can move at no cost.
   * This is the search's innermost step, so it works out each set once.
   */
  loosen(hasSpace: boolean, diary: Diary | undefined): number {
    const { onParent, onTable, pairing, tradable } = this;
    const showing = this.heads | onParent | onTable;
    // A lone child of two parents.
    const shiftable = onParent & ~swapTwins(onParent) & ((firstOfBoth(showing) * 3) >> 2);
    const covered = (onParent & ((pairing & PAIRS) * 3)) | (swapTwins(onParent) & (((pairing >> 1) & PAIRS) * 3));
    let free = showing & ~(covered << 2);
    // Of tradable twins, one can move at no cost only if the other can too.
    let sure: number;
    let mobile: number;
    // A card that can shift leaves either parent on top, which may then shift in its turn.
    for (let freed: number; ; free |= freed) {
      sure = free & ~withTwins(tradable & ~free);
      mobile = shiftable & sure;
      if ((freed = (withTwins(mobile) << 2) & ~free) === 0) break;
    }
    const bothFree = firstOfBoth(free) * 3;
    let traded = 0;
    if (hasSpace) {
      // A free child can wait in the space while its parent shifts. This frees no card for tidying, as putting the child
      // back is no preparation.
      mobile |= shiftable & ~tradable & ~(withTwins((onParent | tradable) & ~free) << 2);
      // So can one free twin, while the other takes its place.
      mobile |= firstOfBoth(onParent & free);
      traded = bothFree & withTwins(onParent) & withTwins(onTable);
    }
    this.bothFree = bothFree;
    this.pairing = pairing | withTwins(mobile);
    this.tradable = tradable | traded;
    diary?.opened(this.index, mobile, traded & onTable);
    return sure;
  }

  /** Puts a twin from the table on its twin's parent, and that twin on the table. The same parent stays covered. */
  trade(twins: number): void {
    this.onParent ^= twins;
    this.onTable ^= twins;
    this.pairing = (this.pairing & ~twins) | swapTwins(this.pairing & twins);
  }
}
