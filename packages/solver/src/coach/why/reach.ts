import type { CardCode } from '@patience/rules/kernel';

/**
 * Everything that happens in any line of play from a position. It may hold too much, but never too little, so what it
 * lacks is proved impossible.
 *
 * Each of these events also happens, no later, if some cards are home that were not. That is why a search for them may
 * send safe cards home at once: a line that keeps such a card back can be followed move for move without it.
 */
export interface Reach {
  /** Whether a card is ever played, alone or in a run. A draw does not count. */
  moves(card: CardCode): boolean;
  /** Whether a card of the columns is ever on top of a pile, or home. */
  isUncovered(card: CardCode): boolean;
  /** The greatest height of each suit's foundation. */
  readonly heights: Uint8Array;
  /** Whether a column is ever empty, and whether a cell is. */
  readonly space: boolean;
  readonly freeCell: boolean;
}
