import type { Columns } from '../bitsets/columns.js';
import { stepUp, type Heights } from '../bitsets/foundations.js';
import * as sets from '../bitsets/card-sets.js';
import type { CardBit } from '../bitsets/card-sets.js';
import { CROSSED, Chain, STRAIGHT } from './chain.js';
import type { DeferredChoices } from './deferred-choices.js';

const { NO_BIT, countBits, lowestBit, swapTwins, withTwins } = sets;
const EITHER: number = STRAIGHT | CROSSED;
const BOTH_CHAINS: number = 0b11;

/** The columns of a game with alternate colours where single cards move and spaces take anything. */
export class Tableau {
  readonly even: Chain = new Chain(0);
  readonly odd: Chain = new Chain(1);
  heights: Heights = 0;
  spaces: number = 0;
  /** The sum of `columnCosts` over the heads. */
  columnCost: number = 0;
  /** A bit for each chain that has changed since it was normalised. */
  changed: number = 0;
  /** Counts moves between columns, and one for each pairing or swap settled, as that often takes some. */
  moves: number = 0;
  /** Set while a win is being turned into moves. */
  deferred: DeferredChoices | undefined = undefined;

  constructor(
    private readonly columns: Columns,
    private readonly columnCosts: Int32Array,
  ) {}

  /** Lays out the columns as the search found them. */
  deal(heights: Heights): void {
    const { tops, width } = this.columns;
    for (const top of tops) this.uncover(top);
    this.heights = heights;
    this.spaces = width - tops.length;
  }

  /** Works out the rest from the chains, once they are unpacked. */
  recount(isNormalised: boolean): void {
    const { even, odd, columnCosts } = this;
    let columnCost = 0;
    for (let left = even.heads; left !== 0; left &= left - 1) columnCost += columnCosts[lowestBit(left)];
    for (let left = odd.heads; left !== 0; left &= left - 1) columnCost += columnCosts[32 | lowestBit(left)];
    this.columnCost = columnCost;
    this.changed = isNormalised ? 0 : BOTH_CHAINS;
    this.spaces = this.columns.width - countBits(even.heads | even.onTable) - countBits(odd.heads | odd.onTable);
    // Only a move to a space asks which twins are both free.
    if (this.spaces === 0) return;
    this.openChoices(even);
    this.openChoices(odd);
  }

  copy(other: Tableau): void {
    this.even.copy(other.even);
    this.odd.copy(other.odd);
    this.heights = other.heights;
    this.spaces = other.spaces;
    this.columnCost = other.columnCost;
    this.changed = other.changed;
    this.moves = other.moves;
  }

  chain(index: number): Chain {
    return index === 0 ? this.even : this.odd;
  }

  openChoices(chain: Chain): number {
    return chain.openChoices(this.spaces > 0, this.deferred);
  }

  /** Settles a card's swap, if it is open, so that the card is not among those `elsewhere`. */
  resolveSwap(card: CardBit, chain: Chain, elsewhere: number): void {
    const twins = chain.swappable & (3 << (card & 30));
    if (twins === 0) return;
    chain.swappable ^= twins;
    this.moves++;
    if ((elsewhere & (1 << card)) === 0) return;
    chain.swap(twins);
    this.deferred?.swapped(card);
  }

  /** Closes the pairing under an exposable card so that it is on top. */
  expose(card: CardBit, chain: Chain): void {
    const pair = (card & 30) - 2;
    if (pair < 0 || ((chain.pairing >> pair) & 3) !== EITHER) return;
    const pairing = chain.onParent & (1 << (card - 2)) ? CROSSED : STRAIGHT;
    chain.pairing ^= (EITHER ^ pairing) << pair;
    this.moves++;
    this.deferred?.closed(card - 2, pairing);
  }

  /** Moves a card to a parent that is free. */
  build(card: CardBit, chain: Chain): void {
    const pair = card & 30;
    this.resolveSwap(card, chain, chain.onParent);
    // The parents are those that show before the card is lifted: a head cannot land on what it uncovers.
    const parents = (chain.showing() >> (pair + 2)) & 3;
    const first = (chain.onParent & (3 << pair)) === 0;
    this.lift(card, chain);
    if (first) chain.pairing |= (card & 1 ? swapTwins(parents) : parents) << pair;
    chain.onParent |= 1 << card;
    this.moves++;
    this.deferred?.built(card, first);
  }

  toSpace(card: CardBit, chain: Chain): void {
    this.resolveSwap(card, chain, chain.onTable);
    // A twin on a parent could have taken the space instead, and left this card its place.
    if (chain.onParent & (1 << (card ^ 1))) chain.swappable |= chain.bothFree & (3 << (card & 30));
    this.lift(card, chain);
    chain.onTable |= 1 << card;
    this.spaces--;
    this.moves++;
    this.deferred?.spaced(card);
  }

  sendHome(card: CardBit, chain: Chain): void {
    this.resolveSwap(card, chain, chain.onParent);
    this.lift(card, chain);
    this.heights += stepUp(card);
    this.changed = BOTH_CHAINS;
    this.deferred?.sentHome(card);
  }

  /** Picks up an exposable card, or the top card of a foundation. */
  private lift(card: CardBit, chain: Chain): void {
    const mask = 1 << card;
    this.expose(card, chain);
    if (chain.heads & mask) {
      chain.heads ^= mask;
      this.columnCost -= this.columnCosts[card];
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
    this.columnCost += this.columnCosts[card];
    this.changed |= 1 << (top >> 5);
  }
}
