import type { Position, Rules, View } from '@patience/rules';
import { Board, encodeMove, type Step } from '@patience/rules/kernel';
import { nodesWorth } from '../../models/builders/choose.js';
import { ANY_CARDS, supports } from '../../models/builders/support.js';
import { solving } from '../../solve.js';
import type { Work } from '../../work.js';
import { evaluate } from '../evaluate.js';
import { explore } from '../explore.js';
import { lostAfter, type BoardTest, type LosingMove } from '../losing-moves.js';
import { progressMeasure } from '../progress.js';
import { fillHiddenCards, unseenCount } from '../unseen.js';
import { planForAnyCards } from '../value-network/any-cards/plan.js';
import { planningByNetwork } from '../value-network/choose-route.js';

/**
 * A plan is a list of moves that lowers the `progressMeasure`, sends a safe card home or wins, and repeats no position.
 * If there is none, it is `lost` when a loss is proved, and otherwise `stuck`.
 */
export type Plan = readonly Step[] | 'lost' | 'stuck';

/** This many nodes take under a second to search, even on a slow machine. */
export const SOLVER_NODES: number = 1_200_000;
const GUESS_NODES: number = 5000;
const POSITIONS_TO_CHOOSE: number = 60;
const POSITIONS_TO_FIND: number = 2000;

function planByEvaluation(board: Board, isLost: BoardTest): Plan {
  const before = progressMeasure(board);
  const priority = (path: readonly Step[]): number => evaluate(board) - path.length / 64;
  let best: readonly Step[] | undefined;
  let bestWorth = -Infinity;
  const complete = explore(board, {
    stopsHere(path) {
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

/**
 * Solves one guess at the unseen cards, and follows that win until a card shows. So far, it is legal under every guess.
 */
function* planningByGuess(rules: Rules, guess: Position, isLost: BoardTest): Work<Plan> {
  const steps = (yield* solving(rules, guess, { nodes: GUESS_NODES })).moves.map(encodeMove);
  const board = new Board(rules, guess);
  const before = progressMeasure(board);
  for (const [at, step] of steps.entries()) {
    board.play(step);
    if (isLost(board)) break;
    if (progressMeasure(board) < before) return steps.slice(0, at + 1);
  }
  return 'stuck';
}

/** Makes plans for one game. A plan depends only on the views asked about so far, so it is the same on every machine. */
export class Planner {
  /** The share of the solver's budget that is left. Only long searches use it up, so that one hint makes few. */
  private budget: number;

  /** @param effort How much to search, as a share of what a hint does. */
  constructor(
    private readonly rules: Rules,
    private readonly losing: readonly LosingMove[] = [],
    private readonly effort: number = 1,
  ) {
    this.budget = effort;
  }

  /** @param earlier The views that led to this one. They matter only if some moves are known to lose. */
  *planning(view: View, earlier: readonly View[] = []): Work<Plan> {
    const { rules, losing } = this;
    const position = fillHiddenCards(view);
    const board = new Board(rules, position);
    const isLost = lostAfter(rules, losing);
    if (unseenCount(board) > 0 && supports(ANY_CARDS, rules)) {
      const plan = planForAnyCards(board, isLost, this.effort);
      if (plan) return plan;
    } else if (unseenCount(board) > 0) {
      const steps = yield* planningByNetwork(rules, view, earlier, losing, this.effort);
      if (steps) return steps;
    } else if (this.budget > 0) {
      const whole = nodesWorth(SOLVER_NODES, rules, position);
      const { verdict, moves, nodes } = yield* solving(rules, position, { nodes: whole * this.budget });
      if (verdict === 'unknown' || nodes > whole / 4) this.budget -= verdict === 'unknown' ? 1 : nodes / whole;
      if (verdict !== 'unknown') return verdict === 'winnable' ? moves.map(encodeMove) : 'lost';
    }
    const plan = planByEvaluation(board, isLost);
    return plan === 'stuck' && unseenCount(board) > 0 ? yield* planningByGuess(rules, position, isLost) : plan;
  }
}
