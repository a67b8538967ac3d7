// The one list of a builder's piles, which the web table and the terminal both read.
import { SUIT_NAMES, suitOf, type Card, type Suit } from '../../cards/card.js';
import type { Move } from '../../family/notation.js';
import type { Pile, PileId } from '../../family/piles.js';
import { isCardMove, splitMove } from './move.js';
import type { View } from './view.js';

/** What decides the piles. `Rules` will do, and a table that has only a view can make one from it. */
export interface TableShape {
  readonly columns: readonly unknown[];
  readonly stock: boolean;
  readonly cells?: number;
}

/** Left to right, with the colours alternating. */
const FOUNDATION_ORDER: readonly Suit[] = ['S', 'H', 'C', 'D'];

export function pilesOfShape({ columns, stock, cells = 0 }: TableShape): Pile[] {
  const talon = stock ? (['stock', 'waste'] as const) : [];
  return [
    ...talon.map((kind): Pile => ({ id: kind, kind, index: 0, name: kind })),
    ...Array.from({ length: cells }, (_, index): Pile => {
      return { id: `c${index + 1}`, kind: 'cell', index, name: `cell ${index + 1}`, target: 'c' };
    }),
    ...FOUNDATION_ORDER.map((suit, index): Pile => {
      return { id: `f${suit}`, kind: 'foundation', index, name: `${SUIT_NAMES[suit]} foundation`, target: 'f', suit };
    }),
    ...columns.map((_, index): Pile => {
      const id = `${index + 1}` as const;
      return { id, kind: 'column', index, name: `column ${id}`, target: id };
    }),
  ];
}

/**
 * The card that a move takes, if it names one, and the pile on which the player makes it. For a move to a cell that is
 * the first one free in `view`, or without a view the first.
 */
export function endsOf(move: Move, view?: View): { card?: Card; target: PileId } {
  if (!isCardMove(move)) return { target: 'stock' };
  const { card, to } = splitMove(move);
  if (to === 'cell') return { card, target: `c${Math.max(view?.cells?.indexOf(null) ?? 0, 0) + 1}` };
  return { card, target: to === 'foundation' ? `f${suitOf(card)}` : `${to + 1}` };
}
