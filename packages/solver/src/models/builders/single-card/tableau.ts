import type { Columns } from '../bitsets/columns.js';
import { stepUp, type Heights } from '../bitsets/foundations.js';
import * as sets from '../bitsets/card-sets.js';
import type { CardBit } from '../bitsets/card-sets.js';
import { CROSSED, Chain, STRAIGHT } from './chain.js';
import type { MoveRecorder } from './expand-to-moves.js';

const { NO_BIT, countBits, swapTwins, withTwins } = sets;
const EITHER: number = STRAIGHT | CROSSED;
const BOTH_CHAINS: number = 0b11;

/** The columns of a game with alternate colours where single cards move and spaces take anything. */
export class Tableau {
  readonly even: Chain = new Chain(0);
  readonly odd: Chain = new Chain(1);
  heights: Heights = 0;
  spaces: number = 0;
  /** A bit for each chain that has changed since it was normalised. */
  changed: number = 0;
  /** Counts moves between columns, and one for each pairing closed, as that often takes some. */
  moves: number = 0;
  /** Set while a win is being turned into moves. */
  recorder: MoveRecorder | undefined = undefined;

  constructor(private readonly columns: Columns) {}

  /** Lays out the columns as the search found them. */
  deal(heights: Heights): void {
    const { tops, width } = this.columns;
    for (const top of tops) this.uncover(top);
    this.heights = heights;
    this.spaces = width - tops.length;
  }

  pack(state: Int32Array): Int32Array {
    this.even.pack(state, this.heights);
    this.odd.pack(state, this.heights >> 8);
    return state;
  }

  unpack(state: Int32Array, isNormalised: boolean): void {
    const { even, odd } = this;
    this.heights = even.unpack(state) | (odd.unpack(state) << 8);
    this.changed = isNormalised ? 0 : BOTH_CHAINS;
    this.spaces = this.columns.width - countBits(even.heads | even.onTable) - countBits(odd.heads | odd.onTable);
  }

  copy(other: Tableau): void {
    this.even.copy(other.even);
    this.odd.copy(other.odd);
    this.heights = other.heights;
    this.spaces = other.spaces;
    this.changed = other.changed;
    this.moves = other.moves;
  }

  chain(index: number): Chain {
    return index === 0 ? this.even : this.odd;
  }

  openPairings(chain: Chain): number {
    return chain.openPairings(this.spaces > 0, this.recorder);
  }

  /** Closes the pairing under an exposable card so that it is on top. */
  expose(card: CardBit, chain: Chain): void {
    const pair = (card & 30) - 2;
    if (pair < 0 || ((chain.pairing >> pair) & 3) !== EITHER) return;
    const pairing = chain.onParent & (1 << (card - 2)) ? CROSSED : STRAIGHT;
    chain.pairing ^= (EITHER ^ pairing) << pair;
    this.moves++;
    this.recorder?.closed(card - 2, pairing === CROSSED);
  }

  /** Moves a card to a parent that is free. */
  build(card: CardBit, chain: Chain): void {
    const pair = card & 30;
    // The parents are those that show before the card is lifted: a head cannot land on what it uncovers.
    const parents = (chain.showing() >> (pair + 2)) & 3;
    const first = (chain.onParent & (3 << pair)) === 0;
    this.lift(card, chain);
    if (first) chain.pairing |= (card & 1 ? swapTwins(parents) : parents) << pair;
    chain.onParent |= 1 << card;
    this.moves++;
    this.recorder?.add('build', card, first);
  }

  toSpace(card: CardBit, chain: Chain): void {
    this.lift(card, chain);
    chain.onTable |= 1 << card;
    this.spaces--;
    this.moves++;
    this.recorder?.add('space', card);
  }

  sendHome(card: CardBit, chain: Chain): void {
    this.lift(card, chain);
    this.heights += stepUp(card);
    this.changed = BOTH_CHAINS;
    this.recorder?.add('home', card);
  }

  /** Picks up an exposable card, or the top card of a foundation. */
  private lift(card: CardBit, chain: Chain): void {
    const mask = 1 << card;
    this.expose(card, chain);
    if (chain.heads & mask) {
      chain.heads ^= mask;
      this.uncover(this.columns.under[card]);
    } else if (chain.onTable & mask) {
      chain.onTable ^= mask;
      if (this.spaces++ === 0) this.changed = BOTH_CHAINS;
    } else if (chain.onParent & mask) chain.pairing &= withTwins((chain.onParent ^= mask));
    else this.heights -= stepUp(card);
  }

  private uncover(top: CardBit): void {
    const { under, built } = this.columns;
    const chain = this.chain(top >> 5);
    let card = top;
    for (; built[card]; card = under[card]) {
      chain.onParent |= 1 << card;
      chain.pairing |= ((card ^ under[card]) & 1 ? CROSSED : STRAIGHT) << (card & 30);
    }
    if (under[card] === NO_BIT) chain.onTable |= 1 << card;
    else chain.heads |= 1 << card;
    this.changed |= 1 << (top >> 5);
  }
}
