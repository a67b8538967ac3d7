import * as sets from '../../../models/builders/bitsets/card-sets.js';
import type { Waste } from './state.js';

const { maskIn, columnsNeeded, ranksAway, suitMates, worthKeeping } = sets;

/**
 * Plays out the waste from the top, with every card sent home when that helps, to see how many columns each of
 * its cards would need. Each set of cards is a pair of chains.
 */
export class WasteSimulation {
  /** The cards that are not home yet. */
  readonly left: Int32Array = new Int32Array(2);
  /** Those of them that are out of reach: the waste, and any that stay unseen. */
  readonly absent: Int32Array = new Int32Array(2);
  /** Those that take up no column of their own. */
  readonly heads: Int32Array = new Int32Array(2);
  /** `play` fills this with how many columns are in use as each card leaves the waste, from the top card down. */
  readonly needs: Int32Array = new Int32Array(52);

  play(waste: Waste | null): void {
    const { left, absent, heads, needs } = this;
    let absent0 = absent[0];
    let absent1 = absent[1];
    let away0 = 0;
    let away1 = 0;
    // The first four bits are of four different suits.
    for (let card = 0; card < 4; card++) {
      const ranks = ranksAway(card, absent0, absent1);
      away0 |= ranks & suitMates(card, 0);
      away1 |= ranks & suitMates(card, 1);
    }
    for (let pile = waste, above = 0; pile; pile = pile.below, above++) {
      const { card } = pile;
      const bit0 = maskIn(0, card);
      const bit1 = maskIn(1, card);
      const ranks = ranksAway(card, absent0 ^ bit0, absent1 ^ bit1);
      needs[above] =
        columnsFor(bit0 & ranks, away0 & ~absent0, heads[0], left[0] & ~away0) +
        columnsFor(bit1 & ranks, away1 & ~absent1, heads[1], left[1] & ~away1);
      absent0 ^= bit0;
      absent1 ^= bit1;
      away0 &= ranks | ~suitMates(card, 0);
      away1 &= ranks | ~suitMates(card, 1);
    }
  }
}

function columnsFor(arriving: number, stuck: number, heads: number, free: number): number {
  const loose = (stuck & ~heads) | arriving;
  const kept = worthKeeping(loose, stuck | heads, free & ~heads);
  return columnsNeeded(loose | kept, stuck | heads | kept);
}
