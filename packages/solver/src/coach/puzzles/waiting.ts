import type { Move, Position, Rules } from '@patience/rules';
import { Board, DRAW, FOUNDATION, MAX_MOVES, NO_CARD, REDEAL, STOCK } from '@patience/rules/kernel';
import { encodeMove, generate, isSafeOn, stepCard, stepTarget, type Step } from '@patience/rules/kernel';
import { Packing } from '../../models/builders/generic/packing.js';

const steps: Int32Array = new Int32Array(MAX_MOVES);

/** Draws enough to go twice through any stock. */
const TWO_PASSES: number = 2 * (NO_CARD + 1);

/** `isWaitingMove`, on a board, which is left as it was. */
export function isWaitingStep(board: Board, step: Step): boolean {
  if (stepTarget(step) === FOUNDATION && isSafeOn(board, stepCard(step))) return true;
  const packing = new Packing(board);
  const start = packing.packLayout().slice();
  const isBack = (): boolean => packing.packLayout().every((word, at) => word === start[at]);
  const mark = board.play(step);
  let back = false;
  if (stepCard(step) !== NO_CARD) {
    back = isBack();
    for (let at = 0, end = generate(board, steps); at < end && !back; at++) {
      if (stepCard(steps[at]) !== stepCard(step)) continue;
      const reply = board.play(steps[at]);
      back = isBack();
      board.takeBack(reply);
    }
  } else if (board.rules.redeals === 'unlimited' && board.rules.draw === 'any-time') {
    for (let draws = 0; draws < TWO_PASSES && !back; draws++) {
      board.play(board.height[STOCK] > 0 ? DRAW : REDEAL);
      back = isBack();
    }
  }
  board.takeBack(mark);
  return back;
}

/**
 * Whether a legal move decides nothing: its card goes safely home or can go straight back, or going on through the
 * stock brings the same position round again. Such a move always keeps a win.
 */
export function isWaitingMove(rules: Rules, position: Position, move: Move): boolean {
  return isWaitingStep(new Board(rules, position), encodeMove(move));
}
