import type { AnyView, Move, Rules, View } from '@patience/rules';
import { DRAW, WASTE, check, encodeMove, stepCard, stepTarget, type Board, type Step } from '@patience/rules/kernel';
import { layoutOf } from '../models/builders/generic/packing.js';
import { boardBehind } from './unseen.js';

/** A move that is known to lose, and the view in which it does. */
export interface LosingMove<V extends AnyView = View> {
  readonly view: V;
  readonly move: Move;
}

export type BoardTest = (board: Board) => boolean;

/** Makes a test of whether a board is one that any of these moves leads to. */
export function lostAfter(rules: Rules, losing: readonly LosingMove[]): BoardTest {
  const keys = new Set<string>();
  for (const { view, move } of losing) {
    const board = boardBehind(rules, view);
    board.play(encodeMove(move));
    keys.add(layoutOf(board));
  }
  return (board) => keys.size > 0 && keys.has(layoutOf(board));
}

/** Whether a line of moves is known to lose. */
export type LineTest = (steps: readonly Step[]) => boolean;

/** Makes a test of whether a move can still be made or, for a card of the waste, could be but for the cards drawn since. */
function staysOpen(before: Board, step: Step): BoardTest {
  const isAsBefore = (board: Board, pile: number): boolean => pile > WASTE || board.top[pile] === before.top[pile];
  // A draw that covers another card is another move.
  if (step === DRAW) return (board) => isAsBefore(board, WASTE);
  return (board) =>
    !check(board, step) || (board.pile[stepCard(step)] === WASTE && isAsBefore(board, stepTarget(step)));
}

/**
 * Makes a test of whether a line from a view makes a losing move, or has only put one off. While a move stays open, the
 * moves made meanwhile could as well have followed it, so it is taken to lose still.
 */
export function losingLines(
  rules: Rules,
  view: View,
  earlier: readonly View[],
  losing: readonly LosingMove[],
): LineTest {
  if (losing.length === 0) return () => false;
  const views = [...earlier, view];
  const putOff = losing.flatMap(({ view: from, move }) => {
    const [step, text] = [encodeMove(move), JSON.stringify(from)];
    const isOpen = staysOpen(boardBehind(rules, from), step);
    const since = views.findLastIndex((seen) => JSON.stringify(seen) === text);
    return since >= 0 && views.slice(since).every((seen) => isOpen(boardBehind(rules, seen))) ? { step, isOpen } : [];
  });
  const isLost = lostAfter(rules, losing);
  return (steps) => {
    const board = boardBehind(rules, view);
    let open = putOff;
    return steps.some((step) => {
      if (open.some((move) => move.step === step)) return true;
      board.play(step);
      open = open.filter(({ isOpen }) => isOpen(board));
      return isLost(board);
    });
  };
}
