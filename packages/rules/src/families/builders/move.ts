// The builders' moves, taken apart as the kernel needs them.
import type { Card } from '../../cards/card.js';
import type { CardMove, Move } from '../../family/notation.js';

/** Whether one of a builder's moves takes a card, and is not a draw or a redeal. */
export function isCardMove(move: Move): move is CardMove {
  return move !== 'draw' && move !== 'redeal';
}

/** Whether a move is of a kind that the builders have. */
export function isBuilderMove(move: Move): boolean {
  return !isCardMove(move) || /^..-(?:[fc]|\d+)$/.test(move);
}

export interface MoveParts {
  readonly card: Card;
  /** A column's index, counted from 0, the card's foundation, or any free cell. */
  readonly to: number | 'foundation' | 'cell';
}

export function splitMove(move: CardMove): MoveParts {
  const to = move[3] === 'f' ? 'foundation' : move[3] === 'c' ? 'cell' : Number(move.slice(3)) - 1;
  return { card: move.slice(0, 2) as Card, to };
}

export function joinMove({ card, to }: MoveParts): CardMove {
  return `${card}-${typeof to === 'number' ? to + 1 : (to[0] as 'f' | 'c')}`;
}
