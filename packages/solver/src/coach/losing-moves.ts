import type { AnyView, Move, Rules, View } from '@patience/rules';
import { Board, encodeMove } from '@patience/rules/kernel';
import { layoutOf } from '../models/builders/generic/packing.js';
import { fillHiddenCards } from './unseen.js';

/** A move that is known to lose, and the view in which it does. */
export interface LosingMove<V extends AnyView = View> {
  readonly view: V;
  readonly move: Move;
}

/** Makes a test of whether a board is one that any of these moves leads to. */
export function lostAfter(rules: Rules, losing: readonly LosingMove[]): (board: Board) => boolean {
  const keys = new Set<string>();
  for (const { view, move } of losing) {
    const board = new Board(rules, fillHiddenCards(view));
    board.play(encodeMove(move));
    keys.add(layoutOf(board));
  }
  return (board) => keys.size > 0 && keys.has(layoutOf(board));
}
