import { cardOf, splitMove, suitOf, type Card, type Move, type Suit, type View } from '@patience/rules';

/** Columns go by their numbers, as in a move. */
export type PileId = 'stock' | 'waste' | `f${Suit}` | `${number}`;

/** Any heap of cards on the table, bottom card first. */
export interface Pile {
  readonly id: PileId;
  readonly kind: 'stock' | 'waste' | 'foundation' | 'column';
  readonly faceDown: number;
  readonly cards: readonly Card[];
  readonly suit?: Suit;
}

/** What a player points at: a pile, and perhaps one of its face-up cards. */
export interface Spot {
  readonly pile: Pile;
  readonly card: Card | undefined;
}

/** Left to right, with the colours alternating. */
export const FOUNDATION_SUITS: readonly Suit[] = ['S', 'H', 'C', 'D'];

/** The piles in reading order: stock, waste, foundations, columns. */
export function pilesOf(view: View, withStock: boolean): Pile[] {
  const talon: Pile[] = [
    { id: 'stock', kind: 'stock', faceDown: view.stock, cards: [] },
    { id: 'waste', kind: 'waste', faceDown: 0, cards: view.waste },
  ];
  return [
    ...(withStock ? talon : []),
    ...FOUNDATION_SUITS.map((suit): Pile => ({
      id: `f${suit}`,
      kind: 'foundation',
      suit,
      faceDown: 0,
      cards: Array.from({ length: view.foundations[suit] }, (_, i) => cardOf(i + 1, suit)),
    })),
    ...view.columns.map((column, i): Pile => ({ id: `${i + 1}`, kind: 'column', ...column })),
  ];
}

/** The cards that a player can point at: all of a column's, and the top one elsewhere. */
export function exposedCards(pile: Pile): readonly Card[] {
  return pile.kind === 'column' ? pile.cards : pile.cards.slice(-1);
}

/** The move that puts a card on a pile. Any foundation stands for the card's own. */
export function moveOnto(card: Card, pile: Pile): Move | undefined {
  if (pile.kind === 'foundation') return `${card}-f`;
  return pile.kind === 'column' ? `${card}-${Number(pile.id)}` : undefined;
}

/** The card that a move takes, if it names one, and the pile on which the player makes it. */
export function endsOf(move: Move): { card?: Card; target: PileId } {
  if (move === 'draw') return { target: 'stock' };
  const { card, to } = splitMove(move);
  return { card, target: to === 'foundation' ? `f${suitOf(card)}` : `${to + 1}` };
}

/** Names the element that stands for a spot: its card's, or else its pile's. */
export function keyOf({ pile, card }: Spot): string {
  return card ?? pile.id;
}
