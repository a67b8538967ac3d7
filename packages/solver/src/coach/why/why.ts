import type { Card, Move } from '@patience/rules';

/** Something that holds after a losing move, however play goes on, and did not hold before it. */
export type Fact =
  /** The card never leaves a column (counted from 1), the cells, or the stock and waste. */
  | { readonly kind: 'stays'; readonly card: Card; readonly place: number | 'cell' | 'talon' }
  /** The card is in a column, and some card always lies on it. */
  | { readonly kind: 'buried'; readonly card: Card }
  /** The card never reaches its foundation. */
  | { readonly kind: 'never-up'; readonly card: Card }
  /** Where the move has put its card. This alone speaks only of the position just after the move. */
  | { readonly kind: 'lies'; readonly card: Card; readonly place: number | 'foundation' }
  /** No column is ever empty, or no cell. */
  | { readonly kind: 'no-space' | 'no-free-cell' };

/** What a move made impossible. */
export interface Why {
  /** One sentence, without its full stop. */
  readonly text: string;
  /** The same sentence, for a move that the player has not made. */
  readonly ifPlayed: string;
  /** The cards that it is about, the stuck one first. They may be face down or in the stock. */
  readonly cards: readonly Card[];
  /** All that the sentence says, in its order. It is empty if no short reason was found. */
  readonly claim: readonly Fact[];
}

/** A move that keeps the win, in place of one that loses. */
export interface Alternative {
  readonly move: Move;
  /** What it gains: one sentence, without its full stop, to follow the move's name. */
  readonly text: string;
  /** The start of a win, from `move` up to that gain. If no short reason was found, the whole win. */
  readonly moves: readonly Move[];
}

/** Why a move loses, and what would have won. */
export interface Explanation extends Why {
  readonly alternative: Alternative;
}
