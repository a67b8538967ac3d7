import { WASTE, type Board } from '@patience/rules/kernel';
import { bitOf, countBits, maskIn } from '../bitsets/card-sets.js';
import { talonOf } from '../talon.js';

/**
 * Whether draws alone can bring a card to the top of the waste. `place` counts from 1 along the talon's `count` cards,
 * of which the first `waste` have been drawn.
 */
export function isInThisPass(place: number, count: number, waste: number, drawCount: number): boolean {
  return place === count || (place >= waste && (place - waste) % drawCount === 0);
}

/** The waste and the stock as one fixed row of cards. The waste is the first `drawn`, less those that were played. */
export class Talon {
  readonly cards: Uint8Array;
  /** The entry at `index << 1 | chain` is the set of that chain's cards from that index of the row on. */
  readonly rest: Int32Array;
  /** Each chain's cards that are taken to be in reach at all times. They are not in the row. */
  readonly free: Int32Array = new Int32Array(2);
  drawn: number;
  /** How many redeals are left. With no limit it stays at 1. */
  redeals: number;

  /** `findOutOfReach` leaves its answer here, for each chain. */
  outOfReach0: number = 0;
  outOfReach1: number = 0;
  /**
   * `list` leaves here the row's indexes of the remaining cards, their number, and how many of them are in the waste.
   */
  readonly left: Uint8Array;
  count: number = 0;
  waste: number = 0;
  readonly drawCount: number;
  readonly isEndless: boolean;

  /** Only the first `ordered` cards make the row. The others are free. */
  constructor(board: Board, ordered: number) {
    this.drawCount = board.rules.drawCount;
    const all = talonOf(board).map(bitOf);
    const cards = (this.cards = Uint8Array.from(all.slice(0, ordered)));
    for (const card of all.slice(ordered)) this.free[card >> 5] |= 1 << card;
    this.left = new Uint8Array(cards.length);
    const { redeals } = board.rules;
    this.drawn = Math.min(board.height[WASTE], cards.length);
    this.isEndless = redeals === 'unlimited';
    this.redeals = redeals === 'unlimited' ? 1 : redeals - board.redeals;
    this.rest = new Int32Array((cards.length + 1) << 1);
    for (let at = cards.length - 1; at >= 0; at--) {
      this.rest.copyWithin(at << 1, (at + 1) << 1, (at + 2) << 1);
      this.rest[(at << 1) | (cards[at] >> 5)] |= 1 << cards[at];
    }
  }

  /** One chain's cards, free ones included, less those that have `gone`. */
  without(chain: number, gone: number): number {
    return (this.rest[chain] | this.free[chain]) & ~gone;
  }

  /** One chain's cards among those drawn. */
  drawnIn(chain: number): number {
    return this.rest[chain] & ~this.rest[(this.drawn << 1) | chain];
  }

  /** Lists the cards of the row that are among each chain's `left` ones. */
  list(left0: number, left1: number): void {
    const { cards, left, drawn } = this;
    let count = 0;
    let waste = 0;
    for (let at = 0; at < cards.length; at++) {
      if (((cards[at] >> 5 ? left1 : left0) & (1 << cards[at])) === 0) continue;
      left[count++] = at;
      if (at < drawn) waste++;
    }
    this.count = count;
    this.waste = waste;
  }

  /**
   * Normalises `drawn` in a game with unlimited redeals, so that equivalent wastes share a key. A waste that a redeal
   * and whole draws would bring back counts as empty, since each can be reached from the other.
   */
  rewind(left0: number, left1: number): void {
    const waste = countBits(left0 & this.drawnIn(0)) + countBits(left1 & this.drawnIn(1));
    const isWhole = waste % this.drawCount === 0 || waste === this.countInRow(left0, left1);
    this.drawn = isWhole ? 0 : this.wasteTop(~left0, ~left1) + 1;
  }

  countInRow(left0: number, left1: number): number {
    return countBits(left0 & this.rest[0]) + countBits(left1 & this.rest[1]);
  }

  /**
   * Finds which of each chain's cards that are `left` could never come to the top, if only those that are `leaving` ever
   * left. A card is in reach if this pass brings it up, if the card after it leaves, or if enough leave before it that
   * a later pass ends a draw on it. So with draws of three, the first three cards can leave only in reverse order.
   */
  findOutOfReach(left0: number, left1: number, leaving0: number, leaving1: number): void {
    const { cards, drawCount } = this;
    const count = this.countInRow(left0, left1);
    const waste = countBits(left0 & this.drawnIn(0)) + countBits(left1 & this.drawnIn(1));
    let out0 = 0;
    let out1 = 0;
    // Once `drawCount - 1` cards can leave, every later one is in reach.
    for (
      let at = 0, place = 0, gone = 0, last0 = 0, last1 = 0;
      place < count && (gone < drawCount - 1 || (out0 & last0) | (out1 & last1));
      at++
    ) {
      const mask0 = maskIn(0, cards[at]) & left0;
      const mask1 = maskIn(1, cards[at]) & left1;
      if ((mask0 | mask1) === 0) continue;
      place++;
      if (place % drawCount > gone && !isInThisPass(place, count, waste, drawCount)) {
        out0 |= mask0;
        out1 |= mask1;
      }
      if ((mask0 & leaving0) | (mask1 & leaving1)) {
        gone++;
        out0 &= ~last0;
        out1 &= ~last1;
      }
      last0 = mask0;
      last1 = mask1;
    }
    // A card that leaves was in reach.
    this.outOfReach0 = out0 & ~leaving0;
    this.outOfReach1 = out1 & ~leaving1;
  }

  /** Where the waste's top card is in the row, or -1, given each chain's cards that have left the talon. */
  wasteTop(gone0: number, gone1: number): number {
    const { cards } = this;
    let at = this.drawn - 1;
    while (at >= 0 && (cards[at] >> 5 ? gone1 : gone0) & (1 << cards[at])) at--;
    return at;
  }
}
