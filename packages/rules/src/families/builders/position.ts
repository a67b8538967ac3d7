import type { Card, Suit } from '../../cards/card.js';
import type { FamilyPosition } from '../../family/definition.js';

/** The cards as dealt: columns from the bottom card up, and the stock in drawing order. */
export interface Layout {
  readonly columns: readonly (readonly Card[])[];
  readonly stock: readonly Card[];
  /** Only in a game with cells: each one's card, or `null` if it is free. */
  readonly cells?: readonly (Card | null)[];
}

/** The rank on top of each foundation; 0 while it is empty. */
export type Foundations = Readonly<Record<Suit, number>>;

/** Where every card lies, hidden ones included. Give players a `View` instead. */
export interface Position extends Layout {
  /** How many cards at the bottom of each column are face down. */
  readonly faceDown: readonly number[];
  /** From the bottom card up. */
  readonly waste: readonly Card[];
  readonly foundations: Foundations;
  /** How many redeals have been made, once there has been one. */
  readonly redeals?: number;
}

/** What a game starts from: a deal's number, its cards, or a position in mid-game. */
export type Deal = number | Layout | Position;

/** Whether a builder's first cards are a position in mid-game, and not a fresh deal. */
export function isPosition(cards: Layout | FamilyPosition): cards is Position {
  return 'foundations' in cards;
}

export const cellCards = ({ cells = [] }: Layout): Card[] => cells.filter((card) => card !== null);

function textOf(cards: Layout | FamilyPosition): string {
  if ('piles' in cards) return JSON.stringify([cards.piles, cards.faceDown, cards.counters]);
  const played = isPosition(cards) && [cards.faceDown, cards.waste, cards.redeals ?? 0];
  return JSON.stringify([cards.columns, cards.stock, cellCards(cards).sort(), played]);
}

/** Whether two games start alike. Give it their cards as `layOut` does. */
export function sameLayout(one: Layout | FamilyPosition, other: Layout | FamilyPosition): boolean {
  return textOf(one) === textOf(other);
}
