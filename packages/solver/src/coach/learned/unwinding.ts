import * as spots from '../../chains/spots.js';
import type { Waste } from './outlook.js';

const { bitIn, homeless, ranksAway, suitMates, worthKeeping } = spots;

/**
 * Plays out the waste in the mind's eye, with every card sent home when that helps, to see how many columns each of
 * its cards would need. Each set of cards is a pair of chains.
 */
export class Unwinding {
  /** The cards that are not home yet. */
  readonly left: Int32Array = new Int32Array(2);
  /** Those of them that are out of reach: the waste, and any that stay unseen. */
  readonly absent: Int32Array = new Int32Array(2);
  /** Those that take up no column of their own. */
  readonly heads: Int32Array = new Int32Array(2);
  /** From `play`: the columns in use as each card leaves the waste, from the top. */
  readonly needs: Int32Array = new Int32Array(52);

  play(waste: Waste | null): void {
    const { left, absent, heads, needs } = this;
    let absent0 = absent[0];
    let absent1 = absent[1];
    let away0 = 0;
    let away1 = 0;
    // The first four spots are of four different suits.
    for (let spot = 0; spot < 4; spot++) {
      const ranks = ranksAway(spot, absent0, absent1);
      away0 |= ranks & suitMates(spot, 0);
      away1 |= ranks & suitMates(spot, 1);
    }
    for (let pile = waste, above = 0; pile; pile = pile.below, above++) {
      const { spot } = pile;
      const bit0 = bitIn(0, spot);
      const bit1 = bitIn(1, spot);
      const ranks = ranksAway(spot, absent0 ^ bit0, absent1 ^ bit1);
      needs[above] =
        columnsFor(bit0 & ranks, away0 & ~absent0, heads[0], left[0] & ~away0) +
        columnsFor(bit1 & ranks, away1 & ~absent1, heads[1], left[1] & ~away1);
      absent0 ^= bit0;
      absent1 ^= bit1;
      away0 &= ranks | ~suitMates(spot, 0);
      away1 &= ranks | ~suitMates(spot, 1);
    }
  }
}

function columnsFor(arriving: number, stuck: number, heads: number, free: number): number {
  const loose = (stuck & ~heads) | arriving;
  const kept = worthKeeping(loose, stuck | heads, free & ~heads);
  return homeless(loose | kept, stuck | heads | kept);
}
