import { viewOf, type AnyView, type Move, type Position, type Rules, type View } from '@patience/rules';
import { Board, check, encodeMove, type Step } from '@patience/rules/kernel';
import { layoutOf } from '../models/builders/generic/packing.js';
import { legalSteps, peek } from './steps.js';
import { boardBehind, fillHiddenCards, unseenCards } from './unseen.js';

/** A move that is known to lose, and the view in which it does. */
export interface LosingMove<V extends AnyView = View> {
  readonly view: V;
  readonly move: Move;
}

export type BoardTest = (board: Board) => boolean;

/** Makes a test of whether a board is one that any of these moves leads to. */
export function lostAfter(rules: Rules, losing: readonly LosingMove[]): BoardTest {
  const keys = new Set(losing.map(({ view, move }) => peek(boardBehind(rules, view), encodeMove(move), layoutOf)));
  return (board) => keys.size > 0 && keys.has(layoutOf(board));
}

/** Whether a line of moves is known to lose. */
export type LineTest = (steps: readonly Step[]) => boolean;

/** Fills a view's hidden cards so that they agree with the position one move later. */
function positionBefore(view: View, next: Position): Position {
  const hidden = unseenCards(viewOf(next));
  // In the deck's order, forced aces come before the card that they uncover.
  const shown = unseenCards(view).filter((card) => !hidden.includes(card));
  const inColumns = view.columns.flatMap(({ faceDown }, column) => [
    ...next.columns[column].slice(0, next.faceDown[column]),
    ...(faceDown > next.faceDown[column] ? shown.toReversed() : []),
  ]);
  const drawn = shown.toSorted((one, other) => next.waste.indexOf(one) - next.waste.indexOf(other));
  const inStock = view.stock > next.stock.length ? [...drawn, ...next.stock] : next.stock.slice(0, view.stock);
  return fillHiddenCards(view, [...inColumns, ...inStock]);
}

/** Plays a line on a board, and as much of it as is legal on a lost one. Returns whether the two ever meet. */
function meets(board: Board, lost: Board, steps: readonly Step[]): boolean {
  return steps.some((step) => {
    board.play(step);
    if (layoutOf(board) === layoutOf(lost)) return true;
    if (!check(lost, step)) lost.play(step);
    return layoutOf(board) === layoutOf(lost);
  });
}

/**
 * Makes a test of whether a line from a view makes a losing move, or has only put one off. For that, it follows the game
 * as it would have gone after each losing move. Whatever that game reaches is lost too.
 */
export function losingLines(
  rules: Rules,
  view: View,
  earlier: readonly View[],
  losing: readonly LosingMove[],
): LineTest {
  if (losing.length === 0) return () => false;
  const boardOf = (position: Position): Board => new Board(rules, position);
  const now = fillHiddenCards(view);
  const lostGames: Position[] = [];
  const since: Step[] = [];
  let position = now;
  for (const seen of [...earlier, view].reverse()) {
    if (seen !== view) {
      const before = positionBefore(seen, position);
      const [board, layout] = [boardOf(before), layoutOf(boardOf(position))];
      const step = legalSteps(board).find((legal) => peek(board, legal, layoutOf) === layout);
      if (step === undefined) break;
      since.unshift(step);
      position = before;
    }
    for (const { move } of losing.filter((one) => JSON.stringify(one.view) === JSON.stringify(seen))) {
      const lost = boardOf(position);
      lost.play(encodeMove(move));
      if (!meets(boardOf(position), lost, since)) lostGames.push(lost.toPosition());
    }
  }
  const isLost = lostAfter(rules, losing);
  return (steps) => {
    const board = boardOf(now);
    return (
      steps.some((step) => (board.play(step), isLost(board))) ||
      lostGames.some((lost) => meets(boardOf(now), boardOf(lost), steps))
    );
  };
}
