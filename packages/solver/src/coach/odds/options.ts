import { isBuilder, viewOf, type AnyRules, type AnyView, type Move, type Rules, type View } from '@patience/rules';
import { decodeMove, encodeMove, type Step } from '@patience/rules/kernel';
import { nodesWorth } from '../../models/builders/choose.js';
import { layoutOf } from '../../models/builders/generic/packing.js';
import { finish, type Work } from '../../work.js';
import { hinting } from '../hints/hint.js';
import { Planner, SOLVER_NODES, type Plan } from '../hints/plan.js';
import { explainPlan } from '../hints/reason.js';
import { lostAfter, type LosingMove } from '../losing-moves.js';
import { boardBehind, unseenCards, unseenCount } from '../unseen.js';
import { deciding } from '../verdicts.js';
import { CHANCE_OF } from './along.js';
import { hasOdds } from './calibration.js';
import { alternativesTo } from './candidates.js';
import { Estimator, showsCard } from './estimator.js';

/** A move worth a thought. */
export interface MoveOdds {
  readonly move: Move;
  /** The chance of winning by this move and hints from then on, from 0 to 1, or `null` where there is no honest figure. */
  readonly chance: number | null;
  readonly reason: string;
  /** The move and those that it prepares, as in a hint. None depends on an unseen card. */
  readonly plan: readonly Move[];
}

/** The moves other than the hint's are planned with this share of its search. */
const EFFORT: number = 0.15;

/** Why a move other than the hint's has no plan. */
const NO_PLAN = { lost: 'After this move the game cannot be won', stuck: 'No way forward was found after this move' };

/**
 * Plans on from a move other than the hint's, and gives its chance if that is proved. A move whose plan only takes it
 * back is not worth listing, and gets `undefined`.
 */
function* weighing(rules: Rules, view: View, step: Step, losing: readonly LosingMove[]): Work<MoveOdds | undefined> {
  const board = boardBehind(rules, view);
  const [move, start, shows] = [decodeMove(step), layoutOf(board), showsCard(board, step)];
  board.play(step);
  let rest: Plan = [];
  if (lostAfter(rules, losing)(board)) rest = 'lost';
  else if (!shows && !board.won) rest = yield* new Planner(rules, losing, EFFORT).planning(viewOf(board.toPosition()));
  if (typeof rest === 'string')
    return { move, chance: rest === 'lost' ? 0 : null, reason: NO_PLAN[rest], plan: [move] };
  if (rest.some((later) => (board.play(later), layoutOf(board) === start))) return undefined;
  const { reason, plan } = explainPlan(boardBehind(rules, view), [step, ...rest]);
  const wins = board.won && unseenCards(view).length === 0;
  return { move, chance: wins ? 1 : null, reason, plan };
}

/** Gives the hint's move its chance, and lists the other moves that are worth a thought after it. */
function* weighingAll(rules: Rules, view: View, hint: MoveOdds, losing: readonly LosingMove[]): Work<MoveOdds[]> {
  const [board, hinted] = [boardBehind(rules, view), encodeMove(hint.move)];
  const estimator = hasOdds(rules) ? Estimator.of(rules, view) : undefined;
  const estimate = estimator ? yield* estimator.estimating(view, hinted) : null;
  const others: MoveOdds[] = [];
  for (const step of alternativesTo(hinted, board)) {
    const other = yield* weighing(rules, view, step, losing);
    if (other?.chance === null && estimator) others.push({ ...other, chance: yield* estimator.estimating(view, step) });
    else if (other) others.push(other);
    yield;
  }
  // A move without a figure goes between those that are proved to win and to lose.
  others.sort((one, other) => (other.chance ?? 0.5) - (one.chance ?? 0.5));
  let { chance } = hint;
  // The hint searches far more than an estimate does, so its move is believed to be the best, and gets the best chance.
  if (estimate !== null) chance = Math.max(estimate, others.at(0)?.chance ?? 0);
  else if (unseenCount(board) === 0) {
    board.play(hinted);
    const after = board.toPosition();
    chance = CHANCE_OF[yield* deciding(rules, after, nodesWorth(SOLVER_NODES, rules, after))];
  }
  return [{ ...hint, chance }, ...others];
}

/** `oddsOf`, as work that can be given up. */
export function* findingOdds(
  rules: AnyRules,
  view: AnyView,
  earlier: readonly AnyView[] = [],
  losing: readonly LosingMove<AnyView>[] = [],
): Work<MoveOdds[]> {
  const hint = yield* hinting(rules, view, earlier, losing);
  if (hint.move === null) return [];
  const hinted = { move: hint.move, chance: null, reason: hint.reason, plan: hint.plan };
  return isBuilder(rules) ? yield* weighingAll(rules, view as View, hinted, losing as LosingMove[]) : [hinted];
}

/**
 * The moves worth a thought, best first, from what a player can see. The first is the hint's, and there are none where
 * `hint` has no move. A game in code has only that one. The arguments are those of `hint`.
 */
export function oddsOf(...args: Parameters<typeof findingOdds>): MoveOdds[] {
  return finish(findingOdds(...args));
}
