import type { Board } from '@patience/rules/kernel';
import { Columns } from '../chains/columns.js';
import { heightsOn, stepUp, type Heights } from '../chains/foundations.js';
import { NO_SPOT, PAIRS, countBits, swapTwins, withRoom, withTwins, type Spot } from '../chains/spots.js';
import type { Diary } from './spelling.js';

/** Where each chain's set starts in `Tableau.cards`. */
export const HEADS: number = 0;
export const ON_PARENT: number = 2;
export const ON_TABLE: number = 4;
export const PAIRING: number = 6;

/** How a pair of twins lies on its parents: each on the parent with its own low bit, or on the other. */
export const STRAIGHT: number = 1;
export const CROSSED: number = 2;
const EITHER: number = STRAIGHT | CROSSED;

/**
 * The columns of a game with alternate colours where single cards move and spaces take anything.
 *
 * Which of two parents holds a card only matters once a parent wants to move. So whenever a card could go, or could
 * have gone, to either, the pairing is left open, and the first parent to move closes it in its own favour. Nothing
 * played in between could tell the two apart, so one state stands exactly for all those that it leaves open.
 */
export class Tableau {
  readonly columns: Columns;
  readonly cards: Int32Array = new Int32Array(8);
  heights: Heights;
  /** Counts moves between columns. */
  moves: number = 0;
  /** Set while a win is being spelled out. */
  diary: Diary | undefined = undefined;

  constructor(board: Board) {
    this.columns = new Columns(board);
    this.heights = heightsOn(board);
    for (const top of this.columns.tops) this.uncover(top);
  }

  showing(chain: number): number {
    return this.cards[HEADS + chain] | this.cards[ON_PARENT + chain] | this.cards[ON_TABLE + chain];
  }

  spaces(): number {
    const { cards } = this;
    return (
      this.columns.width - countBits(cards[HEADS] | cards[ON_TABLE]) - countBits(cards[HEADS + 1] | cards[ON_TABLE + 1])
    );
  }

  /** The cards of a chain that a parent is free to take. */
  welcome(chain: number): number {
    return withRoom(this.cards[ON_PARENT + chain], this.showing(chain));
  }

  /** The cards of a chain that are on top in some pairing that is still open. */
  exposable(chain: number): number {
    const children = this.cards[ON_PARENT + chain];
    const pairing = this.cards[PAIRING + chain];
    const ifStraight = children | ~((pairing & PAIRS) * 3);
    const ifCrossed = swapTwins(children) | ~(((pairing >> 1) & PAIRS) * 3);
    return this.showing(chain) & ~((ifStraight & ifCrossed & withTwins(children)) << 2);
  }

  /** The cards of a chain that could change parents, if they were on top. */
  shiftable(chain: number): number {
    return this.cards[ON_PARENT + chain] & this.welcome(chain);
  }

  /** Opens the pairing of each card that is free to change parents. Returns the cards that are on top at no cost. */
  loosen(chain: number): number {
    const { cards } = this;
    const children = cards[ON_PARENT + chain];
    const pairing = cards[PAIRING + chain];
    const covered = (children & ((pairing & PAIRS) * 3)) | (swapTwins(children) & (((pairing >> 1) & PAIRS) * 3));
    const shiftable = this.shiftable(chain);
    let free = this.showing(chain) & ~(covered << 2);
    let mobile = 0;
    // A card that can shift leaves either parent on top, which may then shift in its turn.
    while ((shiftable & free) !== mobile) {
      mobile = shiftable & free;
      free |= withTwins(mobile) << 2;
    }
    cards[PAIRING + chain] = pairing | withTwins(mobile);
    this.diary?.opened(chain, mobile);
    return free;
  }

  /** Closes the pairing under an exposable card so that it is on top. */
  expose(spot: Spot): void {
    const pair = (spot & 30) - 2;
    const at = PAIRING + (spot >> 5);
    if (pair < 0 || ((this.cards[at] >> pair) & 3) !== EITHER) return;
    const pairing = this.cards[ON_PARENT + (spot >> 5)] & (1 << (spot - 2)) ? CROSSED : STRAIGHT;
    this.cards[at] ^= (EITHER ^ pairing) << pair;
    this.diary?.closed(spot - 2, pairing);
  }

  /** Picks up an exposable card, or the top card of a foundation. */
  lift(spot: Spot): void {
    const { cards } = this;
    const chain = spot >> 5;
    const bit = 1 << spot;
    if ((this.showing(chain) & bit) === 0) {
      this.heights -= stepUp(spot);
      return;
    }
    this.expose(spot);
    cards[ON_TABLE + chain] &= ~bit;
    cards[ON_PARENT + chain] &= ~bit;
    cards[PAIRING + chain] &= withTwins(cards[ON_PARENT + chain]);
    if (cards[HEADS + chain] & bit) {
      cards[HEADS + chain] ^= bit;
      this.uncover(this.columns.under[spot]);
    }
  }

  /** Moves a card that is welcome to a parent. */
  build(spot: Spot): void {
    const { cards } = this;
    const chain = spot >> 5;
    const pair = spot & 30;
    // The parents are those that show before the card is lifted: a head cannot land on what it uncovers.
    const parents = (this.showing(chain) >> (pair + 2)) & 3;
    const first = (cards[ON_PARENT + chain] & (3 << pair)) === 0;
    this.lift(spot);
    if (first) cards[PAIRING + chain] |= (spot & 1 ? swapTwins(parents) : parents) << pair;
    cards[ON_PARENT + chain] |= 1 << spot;
    this.moves++;
    this.diary?.built(spot, first);
  }

  toSpace(spot: Spot): void {
    this.lift(spot);
    this.cards[ON_TABLE + (spot >> 5)] |= 1 << spot;
    this.moves++;
    this.diary?.spaced(spot);
  }

  sendHome(spot: Spot): void {
    this.lift(spot);
    this.heights += stepUp(spot);
    this.diary?.sentHome(spot);
  }

  private uncover(top: Spot): void {
    const { cards } = this;
    const { under, built } = this.columns;
    let spot = top;
    for (; built[spot]; spot = under[spot]) {
      cards[ON_PARENT + (spot >> 5)] |= 1 << spot;
      cards[PAIRING + (spot >> 5)] |= ((spot ^ under[spot]) & 1 ? CROSSED : STRAIGHT) << (spot & 30);
    }
    cards[(under[spot] === NO_SPOT ? ON_TABLE : HEADS) + (spot >> 5)] |= 1 << spot;
  }
}
