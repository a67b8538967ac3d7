// What makes a position a puzzle. The cheap conditions come first.
import { legalMoves, type Move, type Position, type Rules } from '@patience/rules';
import { Board, NO_CARD, NO_STEP, WASTE, decodeMove, encodeMove, homeStep, isSafeOn } from '@patience/rules/kernel';
import { stepCard, stepOf, stepTarget } from '@patience/rules/kernel';
import { cardMoves, mostTempting } from '@patience/solver/internal/coach/hints/temptation';
import type { Puzzle } from '@patience/solver/internal/coach/puzzles/puzzle';
import { isWaitingStep } from '@patience/solver/internal/coach/puzzles/waiting';
import { positionsAlong } from '@patience/solver/internal/coach/positions-along';
import { unseenCount } from '@patience/solver/internal/coach/unseen';
import { findingReach } from '@patience/solver/internal/coach/why/find-reach';
import { explainLoss, solve, type Verdict } from '@patience/solver';
import { finish } from '@patience/solver/internal/work';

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

/** The position as a puzzle, if it is one. */
export function puzzleAt(rules: Rules, position: Position): Required<Puzzle> | undefined {
  const board = new Board(rules, position);
  if (unseenCount(board) > 0 || homeStep(board, isSafeOn) !== NO_STEP) return undefined;
  const legal = legalMoves(rules, position);
  const waiting = legal.filter((move) => isWaitingStep(board, encodeMove(move)));
  const lure = areFew(board, waiting, legal) && mostTempting(cardMoves(board));
  if (!lure) return undefined;
  const tempting = decodeMove(stepOf(lure.card, lure.to));
  const after = (move: Move): Position => positionsAlong(rules, position, [move])[1];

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
  return { rules, position, answers: legal.filter((move) => keeping.has(move)), tempting };
}
