import { KING, PLACES, type Cards } from './cards.js';

/** Aces and queens are one group, twos and jacks the next, and so on. */
const GROUPS: number = 6;
const [UNKNOWN, CLEARS, FAILS] = [0, 1, 2];

/**
 * Plays the game of one group of partners alone, as if no other card were in the way and the talon lay open. If even
 * that game is lost, so is the real one. A set of a group's cards is a byte: four bits for each of its two ranks.
 */
export class Partners {
  /** Each card's group, and its bit in that. */
  readonly groups: number[] = [];
  readonly bits: number[] = [];
  /** The card of each bit of each group. */
  readonly members: Int8Array = new Int8Array(8 * GROUPS);
  /** For each group: the set that it starts with, and those of them that are in the pyramid. */
  readonly dealt: number[] = new Array<number>(GROUPS).fill(0);
  readonly inPyramid: number[] = new Array<number>(GROUPS).fill(0);
  private readonly known: Uint8Array = new Uint8Array(256 * GROUPS);

  constructor(private readonly cards: Cards) {
    const counts = new Array<number>(KING + 1).fill(0);
    for (const [card, rank] of cards.ranks.entries()) {
      const group = Math.min(rank, KING - rank) - 1;
      const bit = (rank > GROUPS ? 4 : 0) + counts[rank]++;
      this.groups.push(group);
      this.bits.push(bit);
      if (group < 0) continue;
      this.members[8 * group + bit] = card;
      this.dealt[group] |= 1 << bit;
      if (card < PLACES) this.inPyramid[group] |= 1 << bit;
    }
  }

  /** Whether the pyramid's cards among a set can all leave. */
  canClear(group: number, set: number): boolean {
    if (this.known[256 * group + set] === UNKNOWN)
      this.known[256 * group + set] = this.tryPairs(group, set) ? CLEARS : FAILS;
    return this.known[256 * group + set] === CLEARS;
  }

  private tryPairs(group: number, set: number): boolean {
    const left = set & this.inPyramid[group];
    if (left === 0) return true;
    let [places, free] = [0, set];
    for (let bit = 0; bit < 8; bit++) if ((left >> bit) & 1) places |= 1 << this.members[8 * group + bit];
    for (let bit = 0; bit < 8; bit++) {
      if ((left >> bit) & 1 && this.cards.covers[this.members[8 * group + bit]] & places) free ^= 1 << bit;
    }
    for (let low = 1; low < 16; low <<= 1) {
      for (let high = 16; high < 256 && free & low; high <<= 1) {
        if (free & high && left & (low | high) && this.canClear(group, set ^ low ^ high)) return true;
      }
    }
    return false;
  }
}
