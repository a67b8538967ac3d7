// What the coach finds out, as plain data. `words.ts` puts those about a loss into words.
import type { CardCode, PileCode } from '@patience/rules/kernel';

/** What a move of a card does, as far as the player can tell before making it. */
export interface Effect {
  readonly card: CardCode;
  /** The top card of the run that moves. For a single card, it is that card. */
  readonly tip: CardCode;
  /** Whether the move can be made whatever lies on its card, so that uncovering the card does nothing for it. */
  readonly carriesAny: boolean;
  readonly from: PileCode;
  readonly to: PileCode;
  /** How many cards lay under it. */
  readonly depth: number;
  /** The card that it goes onto in a column, and the face-up card that it uncovers. Either may be `NO_CARD`. */
  readonly onto: CardCode;
  readonly uncovers: CardCode;
  /** Whether it turns up a hidden card, and whether it leaves one more column empty. */
  readonly reveals: boolean;
  readonly empties: boolean;
  /** Whether it lay in the waste, or on a face-up card that would not take it back. */
  readonly misplaced: boolean;
  readonly safe: boolean;
  readonly takesLastCell: boolean;
}

/** An effect, and its move's place in a plan, from 0. */
export interface PlannedEffect extends Effect {
  readonly at: number;
}

/** A card that is never played again. Its `place` is a column, counted from 1, or one of the other piles. */
export interface Stuck {
  readonly kind: 'stuck';
  readonly card: CardCode;
  readonly place: number | 'cell' | 'waste' | 'stock';
}

/** Something that stands in the way of a win after a losing move. */
export type Obstacle =
  | Stuck
  /** A card is never uncovered: face down or face up in a column, or in the waste. */
  | { readonly kind: 'face-down' | 'buried' | 'buried-in-waste'; readonly card: CardCode }
  | { readonly kind: 'under'; readonly card: CardCode; readonly over: CardCode }
  /** The stuck card itself is never uncovered, so it cannot go up. */
  | { readonly kind: 'covered'; readonly card: CardCode }
  /** The losing move has sent up a parent, or a lower card of the stuck one's suit can never go up. */
  | { readonly kind: 'gone-up' | 'never-up'; readonly card: CardCode }
  /** The stuck card's parents are twins, and neither can be had. */
  | { readonly kind: 'twins-in-talon' | 'twins-buried'; readonly twins: readonly CardCode[] }
  /** The losing move has put its card where the win puts the stuck one. The column is counted from 1. */
  | { readonly kind: 'place-taken'; readonly card: CardCode; readonly onto: CardCode; readonly column: number }
  | { readonly kind: 'no-room'; readonly places: readonly ('cell' | 'column')[] };

/** Why a move loses: a card that is now stuck, a card that this traps, and what shuts the stuck card's ways out. */
export interface Blockage {
  readonly stuck: Stuck;
  readonly trapped?: Obstacle;
  readonly causes: readonly Obstacle[];
}

/** How a win gets out the card that a losing move leaves stuck. */
export interface Escape {
  readonly move: PlannedEffect;
  /** A buried card that comes free, and how many moves after this one. */
  readonly frees?: { readonly card: CardCode; readonly later: number };
}
