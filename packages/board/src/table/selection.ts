import { moveOnto, type Card, type Move, type PileView } from '@patience/rules';

/** What a player points at: a pile, and perhaps one of its face-up cards. */
export interface Selection {
  readonly pile: PileView;
  readonly card?: Card;
}

export const isFreeCell = ({ kind, cards }: PileView): boolean => kind === 'cell' && cards.length === 0;

/** Whether a card may be put on a pile. Any foundation stands for the card's own. */
export function accepts(pile: PileView, card: Card, legal: readonly Move[]): boolean {
  return (pile.kind !== 'cell' || isFreeCell(pile)) && legal.some((move) => move === moveOnto(card, pile));
}

/** The key of the element that stands for a selection: its card's, or else its pile's. */
export function keyOf({ pile, card }: Selection): string {
  return card ?? pile.id;
}
