import type { Move, Position, Rules } from '@patience/rules';
import { Board, DRAW, FOUNDATION, NO_CARD, REDEAL, STOCK } from '@patience/rules/kernel';
import { encodeMove, isSafeOn, stepCard, stepTarget, type Step } from '@patience/rules/kernel';
import { Packing } from '../../models/builders/generic/packing.js';
import { legalSteps, peek } from '../steps.js';

/** Draws enough to go twice through any stock. */
const TWO_PASSES: number = 2 * (NO_CARD + 1);

/** `isWaitingMove`, on a board, which is left as it was. */
export function isWaitingStep(board: Board, step: Step): boolean {
  if (stepTarget(step) === FOUNDATION && isSafeOn(board, stepCard(step))) return true;
  const packing = new Packing(board);
  const start = packing.packLayout().slice();
  const isBack = (): boolean => packing.packLayout().every((word, at) => word === start[at]);
  const goesBack = (reply: Step): boolean => stepCard(reply) === stepCard(step) && peek(board, reply, isBack);
  if (stepCard(step) !== NO_CARD) return peek(board, step, () => isBack() || legalSteps(board).some(goesBack));
  if (board.rules.redeals !== 'unlimited' || board.rules.draw !== 'any-time') return false;
  return peek(board, step, () => {
    for (let draws = 0; draws < TWO_PASSES; draws++) {
      board.play(board.height[STOCK] > 0 ? DRAW : REDEAL);
      if (isBack()) return true;
    }
    return false;
  });
}

/**
 * Whether a legal move decides nothing: its card goes safely home or can go straight back, or going on through the
 * stock brings the same position round again. Such a move always keeps a win.
 */
export function isWaitingMove(rules: Rules, position: Position, move: Move): boolean {
  return isWaitingStep(new Board(rules, position), encodeMove(move));
}
