import { cardOf, type Card } from '../../cards/card.js';
import type { Pile, PileView } from '../../family/piles.js';
import type { Foundations, Position } from './position.js';

export interface ColumnView {
  /** How many face-down cards lie under `cards`. */
  readonly faceDown: number;
  /** The face-up cards, from the bottom one up. */
  readonly cards: readonly Card[];
}

/** What a player can see. A hidden card is only counted: it has no identity here. */
export interface View {
  readonly columns: readonly ColumnView[];
  readonly foundations: Foundations;
  /** From the bottom card up. The player has seen every one. */
  readonly waste: readonly Card[];
  /** How many cards are left to draw. */
  readonly stock: number;
  /** Only in a game with cells: each one's card, or `null` if it is free. */
  readonly cells?: readonly (Card | null)[];
  /** How many redeals have been made, once there has been one. */
  readonly redeals?: number;
  /** After a redeal: the stock in drawing order, all of which the player has seen in the waste. */
  readonly seenStock?: readonly Card[];
}

export function builderView({ columns, faceDown, foundations, waste, stock, cells, redeals }: Position): View {
  return {
    columns: columns.map((cards, column) => ({ faceDown: faceDown[column], cards: cards.slice(faceDown[column]) })),
    foundations,
    waste,
    stock: stock.length,
    ...(cells && { cells }),
    ...(redeals ? { redeals, seenStock: stock } : undefined),
  };
}

export function viewOfBuilderPile(view: View, pile: Pile): PileView {
  const { kind, index, suit } = pile;
  if (kind === 'column') return { ...pile, ...view.columns[index] };
  if (kind === 'stock') return { ...pile, faceDown: view.stock, cards: [] };
  if (kind === 'cell') return { ...pile, faceDown: 0, cards: [view.cells?.[index] ?? []].flat() };
  const cards = suit ? Array.from({ length: view.foundations[suit] }, (_, at) => cardOf(at + 1, suit)) : view.waste;
  return { ...pile, faceDown: 0, cards };
}
