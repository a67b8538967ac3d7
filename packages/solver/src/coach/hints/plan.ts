import type { Rules, View } from '@patience/rules';
import { Board, encodeMove, type Step } from '@patience/rules/kernel';
import { solving } from '../../solve.js';
import type { Work } from '../../work.js';
import { evaluate } from '../evaluate.js';
import { explore } from '../explore.js';
import { lostAfter, type LosingMove } from '../losing-moves.js';
import { progressMeasure } from '../progress.js';
import { fillHiddenCards, unseenCount } from '../unseen.js';
import { networkApplies, planningByNetwork } from '../value-network/choose-route.js';

/**
 * Moves that lower the `progressMeasure` or win, and repeat no position on the way. In their place, `lost` when it is
 * proved that the game cannot be won, or `stuck` when the search found neither.
 */
export type Plan = readonly Step[] | 'lost' | 'stuck';

const SOLVER_NODES: number = 20_000_000;
const POSITIONS_TO_CHOOSE: number = 60;
const POSITIONS_TO_FIND: number = 2000;

function planByEvaluation(board: Board, isLost: (board: Board) => boolean): Plan {
  const before = progressMeasure(board);
  const priority = (path: readonly Step[]): number => evaluate(board) - path.length / 64;
  let best: readonly Step[] | undefined;
  let bestWorth = -Infinity;
  const complete = explore(board, {
    isGoal(path) {
      if (isLost(board)) return true;
      if (progressMeasure(board) === before && !board.won) return false;
      if (priority(path) > bestWorth) [best, bestWorth] = [path, priority(path)];
      return true;
    },
    priority,
    isEnough: (positions) => positions > (best ? POSITIONS_TO_CHOOSE : POSITIONS_TO_FIND),
  });
  return best ?? (complete ? 'lost' : 'stuck');
}

/** The plan for a view. It depends on nothing else, so it is the same whenever and wherever it is made. */
export function* planning(rules: Rules, view: View, losing: readonly LosingMove[] = []): Work<Plan> {
  const position = fillHiddenCards(view);
  const board = new Board(rules, position);
  const isLost = lostAfter(rules, losing);
  if (unseenCount(board) === 0) {
    const { verdict, moves } = yield* solving(rules, position, { nodes: SOLVER_NODES });
    if (verdict !== 'unknown') return verdict === 'winnable' ? moves.map(encodeMove) : 'lost';
  } else if (networkApplies(board)) {
    const steps = yield* planningByNetwork(new Board(rules, position), losing);
    const trial = new Board(rules, position);
    if (steps && !steps.some((step) => (trial.play(step), isLost(trial)))) return steps;
  }
  return planByEvaluation(board, isLost);
}
