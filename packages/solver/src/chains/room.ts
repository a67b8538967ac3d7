import type { Columns } from './columns.js';
import {
  CHAIN,
  NO_SPOT,
  bitIn,
  countBits,
  homeless,
  lowestBit,
  ranksAway,
  suitMates,
  tally,
  withTwins,
  worthKeeping,
  type Spot,
} from './spots.js';

/** Sets of cards in a frame, each as two chains. */
const ABSENT: number = 0;
const HEADS: number = 2;
/** Cards that are not home, and cards that are. Any other may be either. */
const AWAY: number = 4;
const HOME: number = 6;
const FRAME: number = 8;

/** Each level of the search settles a column or a card. */
const LEVELS: number = 13 + 52 + 2;

/** A way to leave a column unfinished. */
interface Stump {
  /** A bit for the column. */
  readonly column: number;
  readonly head: Spot;
  /** Each chain's cards, from the head down. */
  readonly cards0: number;
  readonly cards1: number;
}

function stumpsOf({ tops, under, built }: Columns): Stump[] {
  const stumps: Stump[] = [];
  tops.forEach((top, column) => {
    for (let head = top; under[head] !== NO_SPOT; head = under[head]) {
      const cards = [0, 0];
      for (let spot = head; spot !== NO_SPOT; spot = under[spot]) cards[spot >> 5] |= 1 << spot;
      if (!built[head]) stumps.push({ column: 1 << column, head, cards0: cards[0], cards1: cards[1] });
    }
  });
  return stumps;
}

/**
 * Whether the columns could hold all the cards that are out of the talon, however well the game were played.
 * It tries every depth to which each column might be dug and every height of the foundations, by branch and bound,
 * and does not ask how play would get there. So a "no" is a proof.
 */
export class Room {
  private readonly stumps: readonly Stump[];
  private readonly frames: Int32Array = new Int32Array(FRAME * LEVELS);
  /** For each chain, from `shortfall`: the cards whose burial might lessen it, and the cards it kept as parents. */
  private readonly crowded: Int32Array = new Int32Array(2);
  private readonly kept: Int32Array = new Int32Array(2);
  /** The card that needs a place, if one does. */
  private arriving: Spot = NO_SPOT;

  constructor(private readonly columns: Columns) {
    this.stumps = stumpsOf(columns);
  }

  /** Whether `spot` can leave the talon while each chain's `absent` cards, itself among them, are still there. */
  admits(spot: Spot, absent0: number, absent1: number): boolean {
    const { frames } = this;
    frames.fill(0, 0, FRAME);
    this.remove(0, absent0, absent1);
    // It goes to a column, or else home after the lower cards of its suit.
    this.arriving = spot;
    if (this.fits(0, this.columns.width, 0)) return true;
    this.arriving = NO_SPOT;
    this.sendHome(0, spot, (1 << (spot & 30)) - 1);
    return this.fits(0, this.columns.width, 0);
  }

  /** Takes cards out of reach, which keeps the higher cards of their suits away from home. */
  private remove(at: number, cards0: number, cards1: number): void {
    const { frames } = this;
    frames[at + ABSENT] |= cards0;
    frames[at + ABSENT + 1] |= cards1;
    // The first four spots are of four different suits.
    for (let spot = 0; spot < 4; spot++) this.keepAway(at, spot, ranksAway(spot, cards0, cards1));
  }

  /** Keeps the cards of a spot's suit that are in a set of ranks away from home. */
  private keepAway(at: number, spot: Spot, ranks: number): void {
    this.frames[at + AWAY] |= ranks & suitMates(spot, 0);
    this.frames[at + AWAY + 1] |= ranks & suitMates(spot, 1);
  }

  private sendHome(at: number, spot: Spot, ranks: number): void {
    this.frames[at + HOME] |= ranks & suitMates(spot, 0);
    this.frames[at + HOME + 1] |= ranks & suitMates(spot, 1);
  }

  /** Copies a frame for the next level. */
  private descend(at: number): number {
    const { frames } = this;
    for (let word = at; word < at + FRAME; word++) frames[word + FRAME] = frames[word];
    return at + FRAME;
  }

  /** `width` columns are left for loose cards, and `settled` has a bit for each column that is decided. */
  private fits(at: number, width: number, settled: number): boolean {
    const { frames } = this;
    if ((frames[at + HOME] & frames[at + AWAY]) | (frames[at + HOME + 1] & frames[at + AWAY + 1])) return false;
    const excess = this.shortfall(at, 0) + this.shortfall(at, 1) - width;
    return excess > 0 ? this.fitsWithStump(at, width, settled, excess) : this.fitsInSuitOrder(at, width, settled);
  }

  /** `shortfall` keeps a parent without keeping the higher cards of its suit, so try both ways properly. */
  private fitsInSuitOrder(at: number, width: number, settled: number): boolean {
    const { kept } = this;
    if ((kept[0] | kept[1]) === 0) return true;
    const bit = lowestBit(kept[0] | kept[1]);
    const spot = kept[0] & (1 << bit) ? bit : 32 | bit;
    this.keepAway(this.descend(at), spot, -1 << bit);
    if (this.fits(at + FRAME, width, settled)) return true;
    this.sendHome(this.descend(at), spot, (2 << bit) - 1);
    return this.fits(at + FRAME, width, settled);
  }

  /** An unfinished column takes up one column, and saves at most one for each crowded card in it. */
  private fitsWithStump(at: number, width: number, settled: number, excess: number): boolean {
    const { stumps, crowded, frames } = this;
    let hope = 0;
    let column = 0;
    for (let index = 0, seen = settled; index < stumps.length; index++) {
      const stump = stumps[index];
      if (stump.column & seen) continue;
      seen |= stump.column;
      const saved = countBits(stump.cards0 & crowded[0]) + countBits(stump.cards1 & crowded[1]) - 1;
      if (saved <= 0) continue;
      hope += saved;
      column = stump.column;
    }
    if (hope < excess) return false;
    for (let index = 0; index < stumps.length; index++) {
      const { head, cards0, cards1 } = stumps[index];
      if (stumps[index].column !== column) continue;
      const next = this.descend(at);
      this.remove(next, cards0, cards1);
      frames[next + ABSENT + (head >> 5)] ^= 1 << head;
      frames[next + HEADS + (head >> 5)] |= 1 << head;
      if (this.fits(next, width - 1, settled | column)) return true;
    }
    return this.fits(at, width, settled | column);
  }

  /** At least how many columns a chain's loose cards need. */
  private shortfall(at: number, chain: number): number {
    const { frames, arriving } = this;
    const away = frames[at + AWAY + chain];
    const parents = away & ~frames[at + ABSENT + chain];
    const placing = (parents & ~frames[at + HEADS + chain]) | bitIn(chain, arriving);
    const spare = CHAIN & ~away & ~frames[at + HOME + chain];
    const kept = (this.kept[chain] = worthKeeping(placing, parents, spare));
    const over = withTwins(tally(placing | kept) & ~tally(parents >> 2));
    // A spare card that stays as a head is a parent that needs no place of its own.
    this.crowded[chain] = (over & placing) | ((over << 2) & spare);
    return homeless(placing | kept, parents | kept);
  }
}
