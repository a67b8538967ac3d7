import type { Columns } from '../chains/columns.js';
import { stepUp, type Heights } from '../chains/foundations.js';
import * as spots from '../chains/spots.js';
import type { Spot } from '../chains/spots.js';
import { CROSSED, Chain, STRAIGHT } from './chain.js';
import type { Diary } from './diary.js';

const { NO_SPOT, countBits, lowestBit, swapTwins, withTwins } = spots;
const EITHER: number = STRAIGHT | CROSSED;
const BOTH_CHAINS: number = 0b11;

/** The columns of a game with alternate colours where single cards move and spaces take anything. */
export class Tableau {
  readonly even: Chain = new Chain(0);
  readonly odd: Chain = new Chain(1);
  heights: Heights = 0;
  spaces: number = 0;
  /** The sum of `burdens` over the heads. */
  burden: number = 0;
  /** A bit for each chain that has changed since it was tidied. */
  untidy: number = 0;
  /** Counts moves between columns, and one for each pairing or trade settled, as that often takes some. */
  moves: number = 0;
  /** Set while a win is being spelled out. */
  diary: Diary | undefined = undefined;

  constructor(
    private readonly columns: Columns,
    private readonly burdens: Int32Array,
  ) {}

  /** Lays out the columns as the search found them. */
  deal(heights: Heights): void {
    const { tops, width } = this.columns;
    for (const top of tops) this.uncover(top);
    this.heights = heights;
    this.spaces = width - tops.length;
  }

  /** Works out the rest from the chains, once they are unpacked. */
  survey(isTidy: boolean): void {
    const { even, odd, burdens } = this;
    let burden = 0;
    for (let left = even.heads; left !== 0; left &= left - 1) burden += burdens[lowestBit(left)];
    for (let left = odd.heads; left !== 0; left &= left - 1) burden += burdens[32 | lowestBit(left)];
    this.burden = burden;
    this.untidy = isTidy ? 0 : BOTH_CHAINS;
    this.spaces = this.columns.width - countBits(even.heads | even.onTable) - countBits(odd.heads | odd.onTable);
    // Only a move to a space asks which twins are both free.
    if (this.spaces === 0) return;
    this.loosen(even);
    this.loosen(odd);
  }

  copy(other: Tableau): void {
    this.even.copy(other.even);
    this.odd.copy(other.odd);
    this.heights = other.heights;
    this.spaces = other.spaces;
    this.burden = other.burden;
    this.untidy = other.untidy;
    this.moves = other.moves;
  }

  chain(index: number): Chain {
    return index === 0 ? this.even : this.odd;
  }

  loosen(chain: Chain): number {
    return chain.loosen(this.spaces > 0, this.diary);
  }

  /** Settles a card's trade, if it is open, so that the card is not among those `elsewhere`. */
  claim(spot: Spot, chain: Chain, elsewhere: number): void {
    const twins = chain.tradable & (3 << (spot & 30));
    if (twins === 0) return;
    chain.tradable ^= twins;
    this.moves++;
    if ((elsewhere & (1 << spot)) === 0) return;
    chain.trade(twins);
    this.diary?.traded(spot);
  }

  /** Closes the pairing under an exposable card so that it is on top. */
  expose(spot: Spot, chain: Chain): void {
    const pair = (spot & 30) - 2;
    if (pair < 0 || ((chain.pairing >> pair) & 3) !== EITHER) return;
    const pairing = chain.onParent & (1 << (spot - 2)) ? CROSSED : STRAIGHT;
    chain.pairing ^= (EITHER ^ pairing) << pair;
    this.moves++;
    this.diary?.closed(spot - 2, pairing);
  }

  /** Moves a card that is welcome to a parent. */
  build(spot: Spot, chain: Chain): void {
    const pair = spot & 30;
    this.claim(spot, chain, chain.onParent);
    // The parents are those that show before the card is lifted: a head cannot land on what it uncovers.
    const parents = (chain.showing() >> (pair + 2)) & 3;
    const first = (chain.onParent & (3 << pair)) === 0;
    this.lift(spot, chain);
    if (first) chain.pairing |= (spot & 1 ? swapTwins(parents) : parents) << pair;
    chain.onParent |= 1 << spot;
    this.moves++;
    this.diary?.built(spot, first);
  }

  toSpace(spot: Spot, chain: Chain): void {
    this.claim(spot, chain, chain.onTable);
    // A twin on a parent could have taken the space instead, and left this card its place.
    if (chain.onParent & (1 << (spot ^ 1))) chain.tradable |= chain.bothFree & (3 << (spot & 30));
    this.lift(spot, chain);
    chain.onTable |= 1 << spot;
    this.spaces--;
    this.moves++;
    this.diary?.spaced(spot);
  }

  sendHome(spot: Spot, chain: Chain): void {
    this.claim(spot, chain, chain.onParent);
    this.lift(spot, chain);
    this.heights += stepUp(spot);
    this.untidy = BOTH_CHAINS;
    this.diary?.sentHome(spot);
  }

  /** Picks up an exposable card, or the top card of a foundation. */
  private lift(spot: Spot, chain: Chain): void {
    const bit = 1 << spot;
    this.expose(spot, chain);
    if (chain.heads & bit) {
      chain.heads ^= bit;
      this.burden -= this.burdens[spot];
      this.uncover(this.columns.under[spot]);
    } else if (chain.onTable & bit) {
      chain.onTable ^= bit;
      if (this.spaces++ === 0) this.untidy = BOTH_CHAINS;
    } else if (chain.onParent & bit) chain.pairing &= withTwins((chain.onParent ^= bit));
    else this.heights -= stepUp(spot);
  }

  private uncover(top: Spot): void {
    const { under, built } = this.columns;
    const chain = this.chain(top >> 5);
    let spot = top;
    for (; built[spot]; spot = under[spot]) {
      chain.onParent |= 1 << spot;
      chain.pairing |= ((spot ^ under[spot]) & 1 ? CROSSED : STRAIGHT) << (spot & 30);
    }
    if (under[spot] === NO_SPOT) chain.onTable |= 1 << spot;
    else chain.heads |= 1 << spot;
    this.burden += this.burdens[spot];
    this.untidy |= 1 << (top >> 5);
  }
}
