import type { Card } from './card.js';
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
}

export function viewOf({ columns, faceDown, foundations, waste, stock }: Position): View {
  return {
    columns: columns.map((cards, column) => ({ faceDown: faceDown[column], cards: cards.slice(faceDown[column]) })),
    foundations,
    waste,
    stock: stock.length,
  };
}
