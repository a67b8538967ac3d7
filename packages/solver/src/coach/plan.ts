import type { Move, Rules, View } from '@patience/rules';
import { Board, encodeMove, type Step } from '@patience/rules/kernel';
import { solving } from '../solve.js';
import { isLearned, planningByNetwork } from './learned/plan.js';
import { stageOf } from './stage.js';
import { keyOf, survey } from './survey.js';
import { ruleOfThumb } from './thumb.js';
import { imagine, unseenCount } from './unseen.js';
import type { Work } from '../work.js';

/**
 * Moves that reach a later stage or win, and repeat no position on the way. In their place, `lost` when it is proved
 * that the game cannot be won, or `stuck` when the search found neither.
 */
export type Plan = readonly Step[] | 'lost' | 'stuck';

/** A move that is known to lose, and the view in which it does. */
export interface LosingMove {
  readonly view: View;
  readonly move: Move;
}

const SOLVER_NODES: number = 20_000_000;
const POSITIONS_TO_CHOOSE: number = 60;
const POSITIONS_TO_FIND: number = 2000;

function planByThumb(board: Board, isLost: (board: Board) => boolean): Plan {
  const stage = stageOf(board);
  const promise = (path: readonly Step[]): number => ruleOfThumb(board) - path.length / 64;
  let best: readonly Step[] | undefined;
  let bestWorth = -Infinity;
  const complete = survey(board, {
    isGoal(path) {
      if (isLost(board)) return true;
      if (stageOf(board) === stage && !board.won) return false;
      if (promise(path) > bestWorth) [best, bestWorth] = [path, promise(path)];
      return true;
    },
    promise,
    isEnough: (positions) => positions > (best ? POSITIONS_TO_CHOOSE : POSITIONS_TO_FIND),
  });
  return best ?? (complete ? 'lost' : 'stuck');
}

/** Tells whether a board is one that a losing move leads to. */
function lostAfter(rules: Rules, losing: readonly LosingMove[]): (board: Board) => boolean {
  const keys = new Set<string>();
  for (const { view, move } of losing) {
    const board = new Board(rules, imagine(view));
    board.play(encodeMove(move));
    keys.add(keyOf(board));
  }
  return (board) => keys.size > 0 && keys.has(keyOf(board));
}

function passesThrough(board: Board, steps: readonly Step[], isLost: (board: Board) => boolean): boolean {
  return steps.some((step) => (board.play(step), isLost(board)));
}

/** The plan for a view. It depends on nothing else, so it is the same whenever and wherever it is made. */
export function* planning(rules: Rules, view: View, losing: readonly LosingMove[] = []): Work<Plan> {
  const position = imagine(view);
  const board = new Board(rules, position);
  const isLost = lostAfter(rules, losing);
  if (unseenCount(board) === 0) {
    const { verdict, moves } = yield* solving(rules, position, { nodes: SOLVER_NODES });
    if (verdict !== 'unknown') return verdict === 'winnable' ? moves.map(encodeMove) : 'lost';
  } else if (isLearned(board)) {
    const steps = yield* planningByNetwork(new Board(rules, position), losing);
    if (steps && !passesThrough(new Board(rules, position), steps, isLost)) return steps;
  }
  return planByThumb(board, isLost);
}
