import type { Card, PileView } from '@patience/rules';

/** What a player points at: a pile, and perhaps one of its face-up cards. */
export interface Selection {
  readonly pile: PileView;
  readonly card?: Card;
}

/** The key of the element that stands for a selection: its card's, or else its pile's. */
export function keyOf({ pile, card }: Selection): string {
  return card ?? pile.id;
}
