import type { Board } from '@patience/rules/kernel';
import { Columns } from '../chains/columns.js';
import { heightsOn, stepUp, type Heights } from '../chains/foundations.js';
import { barsDraw } from '../chains/last-resort.js';
import { NO_SPOT, bitIn, countBits, homeless, withRoom, type Spot } from '../chains/spots.js';

/** Where each chain's set starts in `Pool.cards`. */
export const LOOSE: number = 0;
export const HEADS: number = 2;

/**
 * The columns without their arrangement, for games with alternate colours where runs move and spaces take anything.
 *
 * A run can go between twin parents, or between a parent and a space, and come back. So every way of
 * arranging the loose cards leads to every other, and only their set matters. A rank and colour with `n` loose cards
 * and `p` parents face up takes `max(0, n - p)` columns, and the columns without a head must hold the sum.
 */
export class Pool {
  readonly columns: Columns;
  readonly cards: Int32Array = new Int32Array(4);
  heights: Heights;

  constructor(board: Board) {
    this.columns = new Columns(board);
    this.heights = heightsOn(board);
    for (const top of this.columns.tops) this.uncover(top);
  }

  /** The loose cards and heads of a chain. */
  showing(chain: number): number {
    return this.cards[LOOSE + chain] | this.cards[HEADS + chain];
  }

  /** How many columns can be empty at once. */
  spaces(): number {
    const { cards } = this;
    const heads = countBits(cards[HEADS]) + countBits(cards[HEADS + 1]);
    return (
      this.columns.width - heads - homeless(cards[LOOSE], this.showing(0)) - homeless(cards[LOOSE + 1], this.showing(1))
    );
  }

  /** The cards of a chain that a parent is free to take. */
  welcome(chain: number): number {
    return withRoom(this.cards[LOOSE + chain], this.showing(chain));
  }

  /** The cards of a chain that can be uncovered without using a space. */
  bare(chain: number): number {
    return (this.welcome(chain) << 2) | 3;
  }

  /** Whether some arrangement allows a last-resort draw, given each chain's cards that go home next. */
  mayDraw(wasteTop: Spot, next0: number, next1: number): boolean {
    const spaces = this.spaces();
    for (let chain = 0; chain < 2; chain++) {
      const loose = this.cards[LOOSE + chain];
      const hiding = this.cards[HEADS + chain] & this.columns.hiding[chain];
      if (barsDraw(this.showing(chain), loose, hiding, bitIn(chain, wasteTop), chain ? next1 : next0, spaces))
        return false;
    }
    return true;
  }

  /** Makes a card loose: a head, a card from the talon, or one that `worryBack` took. */
  place(spot: Spot): void {
    this.behead(spot);
    this.cards[LOOSE + (spot >> 5)] |= 1 << spot;
  }

  sendHome(spot: Spot): void {
    this.behead(spot);
    this.cards[LOOSE + (spot >> 5)] &= ~(1 << spot);
    this.heights += stepUp(spot);
  }

  worryBack(spot: Spot): void {
    this.heights -= stepUp(spot);
    this.place(spot);
  }

  private behead(spot: Spot): void {
    if ((this.cards[HEADS + (spot >> 5)] & (1 << spot)) === 0) return;
    this.cards[HEADS + (spot >> 5)] ^= 1 << spot;
    this.uncover(this.columns.under[spot]);
  }

  private uncover(top: Spot): void {
    const { under, built } = this.columns;
    let spot = top;
    for (; built[spot]; spot = under[spot]) this.cards[LOOSE + (spot >> 5)] |= 1 << spot;
    this.cards[(under[spot] === NO_SPOT ? LOOSE : HEADS) + (spot >> 5)] |= 1 << spot;
  }
}
