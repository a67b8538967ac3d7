import { dealPosition, outcomeOf, viewOf, type Deal, type Move, type Outcome, type Rules } from '@patience/rules';
import { Board, decodeMove } from '@patience/rules/kernel';
import { Planner } from './plan.js';
import { progressMeasure } from '../progress.js';
import { finish, type Work } from '../../work.js';

export interface Autoplay {
  /** As the engine has it after these moves: `playing` when hints gave up with legal moves left. */
  readonly status: Outcome;
  readonly moves: readonly Move[];
}

/** Follows hints on a board until they win or have no move, and returns the moves. */
export function* playingOut(board: Board): Work<Move[]> {
  const moves: Move[] = [];
  while (!board.won) {
    const plan = yield* new Planner(board.rules).planning(viewOf(board.toPosition()));
    if (typeof plan === 'string') break;
    const before = progressMeasure(board);
    for (const step of plan) {
      board.play(step);
      moves.push(decodeMove(step));
      if (progressMeasure(board) < before) break;
    }
    yield;
  }
  return moves;
}

/** Plays a deal by hints alone: these are the very moves that `hint` gives, one after another. */
export function autoplay(rules: Rules, deal: Deal): Autoplay {
  const board = new Board(rules, dealPosition(rules, deal));
  board.settle();
  const moves = finish(playingOut(board));
  return { status: outcomeOf(rules, board.toPosition()), moves };
}
