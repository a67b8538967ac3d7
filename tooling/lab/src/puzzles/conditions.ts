// What makes a position a puzzle. The cheap conditions come first.
import { legalMoves, type Move, type Position, type Rules } from '@patience/rules';
import { Board, NO_CARD, NO_STEP, WASTE, encodeMove, homeStep, isSafeOn } from '@patience/rules/kernel';
import { CELL, FOUNDATION, stepCard, stepOf, stepTarget } from '@patience/rules/kernel';
import { effectOf, isCell } from '@patience/solver/internal/coach/effect';
import type { StoredPuzzle } from '@patience/solver/internal/coach/puzzles/puzzle';
import { isWaitingStep } from '@patience/solver/internal/coach/puzzles/waiting';
import { positionAfter } from '@patience/solver/internal/coach/positions-along';
import { unseenCount } from '@patience/solver/internal/coach/unseen';
import { findingReach } from '@patience/solver/internal/coach/why/find-reach';
import { explainLoss, solve, type Verdict } from '@patience/solver';
import { finish } from '@patience/solver/internal/work';

export type Found = Omit<StoredPuzzle, 'deal' | 'solved'>;

/** A position that needs a longer search than this is no puzzle for a person. */
const NODES: number = 5000;
const LEAST_MOVES: number = 3;

export function quickVerdict(rules: Rules, position: Position): Verdict {
  return solve(rules, position, { nodes: NODES, shorten: false }).verdict;
}

/** Whether these are fewer than half of the legal moves: counting each, and counting the empty columns as one. */
function areFew(board: Board, some: readonly Move[], legal: readonly Move[]): boolean {
  const merged = (move: Move): number => {
    const [card, to] = [stepCard(encodeMove(move)), stepTarget(encodeMove(move))];
    return stepOf(card, to < WASTE && board.top[to] === NO_CARD ? board.top.indexOf(NO_CARD) : to);
  };
  const distinct = (moves: readonly Move[]): number => new Set(moves.map(merged)).size;
  return distinct(legal) >= LEAST_MOVES && 2 * some.length < legal.length && 2 * distinct(some) < distinct(legal);
}

/** How much a move looks like progress, with no card hidden. At 0 it only shifts cards about. */
function appealOf(board: Board, move: Move): number {
  const effect = effectOf(board, encodeMove(move));
  if (!effect) return 0;
  const { from, to, misplaced, empties, onto } = effect;
  if (to === CELL) return misplaced ? 1 : 0;
  const gain = to === FOUNDATION ? 6 : misplaced || isCell(from) ? 4 : empties ? 2 : 0;
  return gain > 0 && onto !== NO_CARD ? gain + 1 : gain;
}

/** The position as a puzzle, if it is one. */
export function puzzleAt(rules: Rules, position: Position): Found | undefined {
  const board = new Board(rules, position);
  if (unseenCount(board) > 0 || homeStep(board, isSafeOn) !== NO_STEP) return undefined;
  const legal = legalMoves(rules, position);
  const waiting = legal.filter((move) => isWaitingStep(board, encodeMove(move)));
  const tempting = legal.toSorted((one, other) => appealOf(board, other) - appealOf(board, one))[0];
  if (!areFew(board, waiting, legal) || appealOf(board, tempting) === 0) return undefined;
  const after = (move: Move): Position => positionAfter(rules, position, move);

  const keeping = new Set<Move>();
  for (const move of new Set([tempting, ...waiting, ...legal])) {
    const verdict = quickVerdict(rules, after(move));
    if (verdict === 'winnable') keeping.add(move);
    if (verdict === 'unknown' || keeping.has(tempting) || !areFew(board, [...keeping], legal)) return undefined;
  }
  if (keeping.size === 0) return undefined;

  const wrong = legal.filter((move) => !keeping.has(move));
  if (!wrong.every((move) => finish(findingReach(rules, after(move))))) return undefined;
  if (!explainLoss(rules, position, tempting)?.claim.length) return undefined;
  return { position, answers: legal.filter((move) => keeping.has(move)), tempting };
}
