import type { Rules, View } from '@patience/rules';
import { Board, encodeMove, type Step } from '@patience/rules/kernel';
import { solving } from '../solve.js';
import { isLearned, planningByNetwork } from './learned/plan.js';
import { stageOf } from './stage.js';
import { survey } from './survey.js';
import { ruleOfThumb } from './thumb.js';
import { imagine, unseenCount } from './unseen.js';
import type { Work } from '../work.js';

/**
 * Moves that reach a later stage or win, and repeat no position on the way. In their place, `lost` when it is proved
 * that the game cannot be won, or `stuck` when the search found neither.
 */
export type Plan = readonly Step[] | 'lost' | 'stuck';

const SOLVER_NODES: number = 20_000_000;
const POSITIONS_TO_CHOOSE: number = 60;
const POSITIONS_TO_FIND: number = 2000;

function planByThumb(board: Board): Plan {
  const stage = stageOf(board);
  const promise = (path: readonly Step[]): number => ruleOfThumb(board) - path.length / 64;
  let best: readonly Step[] | undefined;
  let bestWorth = -Infinity;
  const complete = survey(board, {
    isGoal(path) {
      if (stageOf(board) === stage && !board.won) return false;
      if (promise(path) > bestWorth) [best, bestWorth] = [path, promise(path)];
      return true;
    },
    promise,
    isEnough: (positions) => positions > (best ? POSITIONS_TO_CHOOSE : POSITIONS_TO_FIND),
  });
  return best ?? (complete ? 'lost' : 'stuck');
}

/** The plan for a view. It depends on nothing else, so it is the same whenever and wherever it is made. */
export function* planning(rules: Rules, view: View): Work<Plan> {
  const position = imagine(view);
  const board = new Board(rules, position);
  if (unseenCount(board) === 0) {
    const { verdict, moves } = yield* solving(rules, position, { nodes: SOLVER_NODES });
    if (verdict !== 'unknown') return verdict === 'winnable' ? moves.map(encodeMove) : 'lost';
  } else if (isLearned(board)) {
    const steps = yield* planningByNetwork(new Board(rules, position));
    if (steps) return steps;
  }
  return planByThumb(board);
}
