import type { Columns } from './columns.js';
import { CHAIN, NO_SPOT, PAIRS, SUIT, countBits, swapTwins, tally, withTwins, type Spot } from './spots.js';

/** A way to leave a column unfinished: its head, and each chain's cards under that. */
interface Stump {
  readonly column: number;
  readonly head0: number;
  readonly head1: number;
  readonly under0: number;
  readonly under1: number;
}

function stumpsOf({ tops, under, built }: Columns): Stump[] {
  const stumps: Stump[] = [];
  const bitIn = (chain: number, spot: Spot): number => (spot >> 5 === chain ? 1 << spot : 0);
  tops.forEach((top, column) => {
    for (let head = top; under[head] !== NO_SPOT; head = under[head]) {
      let [under0, under1] = [0, 0];
      for (let spot = under[head]; spot !== NO_SPOT; spot = under[spot]) {
        under0 |= bitIn(0, spot);
        under1 |= bitIn(1, spot);
      }
      if (!built[head]) stumps.push({ column: 1 << column, head0: bitIn(0, head), head1: bitIn(1, head), under0, under1 });
    }
  });
  return stumps;
}

/**
 * Whether the columns could hold all the cards that are out of the talon, however well the game were played.
 *
 * It grants the player everything else: any column may be dug to any depth, and any card whose lower suit-mates are
 * all to hand may be home or in a column, as suits. So a "no" is a proof.
 */
export class Room {
  private readonly stumps: readonly Stump[];
  /** Set by `shortfall`: the cards whose absence might lessen it. */
  private crowded: number = 0;

  constructor(
    columns: Columns,
    private readonly width: number,
  ) {
    this.stumps = stumpsOf(columns);
  }

  /** Whether `spot` can leave the talon while each chain's `absent` cards, itself among them, are still there. */
  admits(spot: Spot, absent0: number, absent1: number): boolean {
    return this.fits(spot, absent0, absent1, 0, 0, this.width, 0);
  }

  /** Branch and bound over the columns that are left unfinished. `settled` has a bit for each one decided. */
  private fits(spot: Spot, absent0: number, absent1: number, heads0: number, heads1: number, width: number, settled: number): boolean {
    let stuck0 = 0;
    let stuck1 = 0;
    for (let lane = 0; lane < 4; lane++) {
      const own = SUIT << lane;
      const other = SUIT << (lane ^ 2);
      const missing = (absent0 & own) | (absent1 & other);
      const above = -((missing & -missing) << 1) & CHAIN;
      stuck0 |= above & own;
      stuck1 |= above & other;
    }
    const arriving = 1 << spot;
    let excess = this.shortfall(stuck0, absent0, heads0, spot >> 5 ? 0 : arriving) - width;
    const crowded0 = this.crowded;
    excess += this.shortfall(stuck1, absent1, heads1, spot >> 5 ? arriving : 0);
    const crowded1 = this.crowded;
    if (excess <= 0) return true;

    // An unfinished column takes one column, and saves at most one for each crowded card in it.
    const { stumps } = this;
    let hope = 0;
    let column = 0;
    for (let at = 0, seen = settled; at < stumps.length; at++) {
      const stump = stumps[at];
      if (stump.column & seen) continue;
      seen |= stump.column;
      const saved = countBits((stump.head0 | stump.under0) & crowded0) + countBits((stump.head1 | stump.under1) & crowded1) - 1;
      if (saved <= 0) continue;
      hope += saved;
      column = stump.column;
    }
    if (hope < excess) return false;
    for (const stump of stumps) {
      if (stump.column !== column) continue;
      if (this.fits(spot, absent0 | stump.under0, absent1 | stump.under1, heads0 | stump.head0, heads1 | stump.head1, width - 1, settled | column)) return true;
    }
    return this.fits(spot, absent0, absent1, heads0, heads1, width, settled | column);
  }

  /**
   * The fewest columns that a chain's loose cards need. `stuck` cards cannot be home. Any other is kept in a column
   * when a card needs it as a parent, which at worst moves that need one rank up.
   */
  private shortfall(stuck: number, absent: number, heads: number, arriving: number): number {
    const fixed = (stuck & ~absent) | heads;
    const placing = (stuck & ~absent & ~heads) | (stuck & arriving);
    let spare = CHAIN & ~absent & ~fixed;
    for (let kept = 0; ; ) {
      const children = tally(placing | kept);
      const short = children & ~tally((fixed | kept) >> 2);
      const wanted = (withTwins(short) << 2) & spare;
      if (wanted === 0) {
        this.crowded = withTwins(children & ~tally(fixed >> 2)) & placing;
        return countBits(short);
      }
      // One of two twins at a time.
      const taken = wanted & ~(swapTwins(wanted) & ~PAIRS);
      kept |= taken;
      spare ^= taken;
    }
  }
}
