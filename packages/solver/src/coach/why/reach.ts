import { NO_CARD, rankAt, suitAt, type CardCode } from '@patience/rules/kernel';
import { bitOf } from '../../models/builders/bitsets/card-sets.js';

/** Whether a card is in a set that has a word for each chain. */
export const has = (chains: ArrayLike<number>, card: CardCode): boolean =>
  (chains[bitOf(card) >> 5] & (1 << bitOf(card))) !== 0;

export function add(chains: Int32Array, card: CardCode): void {
  if (card !== NO_CARD) chains[bitOf(card) >> 5] |= 1 << bitOf(card);
}

/**
 * Everything that happens in any line of play from a position. It may hold too much, but never too little, so what it
 * lacks is proved impossible.
 *
 * Each of these events also happens, no later, if some cards are home that were not. That is why a search for them may
 * send safe cards home at once: a line that keeps such a card back can be followed move for move without it.
 */
export class Reach {
  /** The greatest height of each suit's foundation. */
  readonly heights: Uint8Array = new Uint8Array(4);
  /** Whether a column is ever empty, and whether a cell is. */
  space: boolean = false;
  freeCell: boolean = false;
  /** The cards that are ever played, and those that are ever on top of a pile, as a set for each chain. */
  readonly played: Int32Array = new Int32Array(2);
  readonly exposed: Int32Array = new Int32Array(2);

  /** Whether a card is ever played, alone or in a run. A draw does not count. */
  moves(card: CardCode): boolean {
    return has(this.played, card) || rankAt(card) <= this.heights[suitAt(card)];
  }

  /** Whether a card of the columns is ever on top of a pile, or home. */
  isUncovered(card: CardCode): boolean {
    return has(this.exposed, card) || rankAt(card) <= this.heights[suitAt(card)];
  }
}
