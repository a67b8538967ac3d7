import { WASTE, type Board } from '@patience/rules/kernel';
import { bitOf } from '../bitsets/card-sets.js';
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
  /** At `index << 1 | chain`: the cards of the row from that index on. */
  readonly rest: Int32Array;
  drawn: number;
  /** How many redeals are left. With no limit it stays at 1. */
  redeals: number;

  constructor(board: Board) {
    const cards = (this.cards = Uint8Array.from(talonOf(board), bitOf));
    const { redeals } = board.rules;
    this.drawn = board.height[WASTE];
    this.redeals = redeals === 'unlimited' ? 1 : redeals - board.redeals;
    this.rest = new Int32Array((cards.length + 1) << 1);
    for (let at = cards.length - 1; at >= 0; at--) {
      this.rest.copyWithin(at << 1, (at + 1) << 1, (at + 2) << 1);
      this.rest[(at << 1) | (cards[at] >> 5)] |= 1 << cards[at];
    }
  }

  /** One chain's cards among those drawn. */
  drawnIn(chain: number): number {
    return this.rest[chain] & ~this.rest[(this.drawn << 1) | chain];
  }

  /** Where the waste's top card is in the row, or -1, given each chain's cards that have left the talon. */
  wasteTop(gone0: number, gone1: number): number {
    const { cards } = this;
    let at = this.drawn - 1;
    while (at >= 0 && (cards[at] >> 5 ? gone1 : gone0) & (1 << cards[at])) at--;
    return at;
  }
}
