import { isBuilder, type AnyRules, type AnyView, type FamilyRules, type FamilyView } from '@patience/rules';
import type { Move, Rules, View } from '@patience/rules';
import { decodeMove, type Board } from '@patience/rules/kernel';
import { isWon } from '../../models/plain/distance.js';
import { isDeadEnd } from '../dead-end.js';
import { guessAt } from '../families/horizon.js';
import { explainFamilyPlan } from '../families/reason.js';
import { FamilyPlanner } from '../families/planner.js';
import type { LosingMove } from '../losing-moves.js';
import { Planner, type Plan } from './plan.js';
import { explainPlan, type Lesson } from './reason.js';
import { progressMeasure } from '../progress.js';
import { peek } from '../steps.js';
import { boardBehind } from '../unseen.js';
import { finish, type Work } from '../../work.js';

/** The move to play and why, or why there is none. `lost` is a proof from the visible cards, and `stuck` is not. */
export type Hint =
  | ({ readonly kind: 'move'; readonly move: Move } & Lesson)
  | { readonly kind: 'won' | 'lost' | 'stuck'; readonly move: null; readonly reason: string };

const ENDINGS = {
  won: 'The game is won',
  lost: 'This game cannot be won from here',
  stuck: 'No way forward was found',
} as const;

const DEAD_END: string = `${ENDINGS.lost}: it is at a dead end, with no useful move left`;

const ending = (kind: keyof typeof ENDINGS): Hint => ({ kind, move: null, reason: ENDINGS[kind] });

/**
 * Hints look back over at least this many moves, and fewer than twice as many, so a long game costs no more. The start
 * of that window advances in steps of this many moves, which leaves time for any plan to make progress.
 */
const MEMORY: number = 64;

/** How many of the `count` earlier views a hint reads. Passing only those gives the same hint. */
export function viewsNeeded(count: number): number {
  return count < MEMORY ? count : MEMORY + (count % MEMORY);
}

/** The earlier views that a hint reads. */
export function recentOf<Seen>(earlier: readonly Seen[]): Seen[] {
  return earlier.slice(earlier.length - viewsNeeded(earlier.length));
}

const keyOf = (board: Board): string => JSON.stringify(board.toPosition());

function* hintingBuilder(rules: Rules, view: View, recent: readonly View[], losing: readonly LosingMove[]): Work<Hint> {
  const board = boardBehind(rules, view);
  if (board.won) return ending('won');
  const progress = progressMeasure(board);
  const start = recent.findLastIndex((seen) => progressMeasure(boardBehind(rules, seen)) !== progress) + 1;

  // Retraces the moves since the last progress. A plan is made at their start and wherever the player left the plan.
  const planner = new Planner(rules, losing);
  const plans = new Map<string, Plan>();
  let plan: Plan = 'stuck';
  let expected: string | undefined;
  for (const [at, seen] of [...recent.slice(start), view].entries()) {
    const actual = boardBehind(rules, seen);
    const key = keyOf(actual);
    if (typeof plan !== 'string' && key === expected && plan.length > 1) plan = plan.slice(1);
    else plans.set(key, (plan = plans.get(key) ?? (yield* planner.planning(seen, recent.slice(0, start + at)))));
    if (plan === 'lost') break;
    if (plan !== 'stuck') expected = peek(actual, plan[0], keyOf);
    yield;
  }
  if (typeof plan === 'string') return ending(plan);
  return { kind: 'move', move: decodeMove(plan[0]), ...explainPlan(board, plan) };
}

function* hintingFamily(
  rules: FamilyRules,
  view: FamilyView,
  recent: readonly FamilyView[],
  losing: readonly LosingMove<FamilyView>[],
): Work<Hint> {
  if (isWon(rules, guessAt(rules, view))) return ending('won');
  const plan = yield* new FamilyPlanner(rules, view, losing).planning([...recent, view]);
  if (typeof plan === 'string') return ending(plan);
  return { kind: 'move', move: plan[0].move, ...explainFamilyPlan(rules, plan) };
}

/**
 * The next move, its reason and the plan behind it, from what a player can see.
 *
 * @param earlier The view before each move that led here, oldest first, without moves that were undone. It keeps
 * hints to one plan until that plan makes progress. No move undoes progress, so hints never go in circles.
 * @param losing Moves of this deal that the player has been shown to lose. Hints pass over them.
 */
export function* hinting(
  rules: AnyRules,
  view: AnyView,
  earlier: readonly AnyView[],
  losing: readonly LosingMove<AnyView>[] = [],
): Work<Hint> {
  const recent = recentOf(earlier);
  const found = yield* isBuilder(rules)
    ? hintingBuilder(rules, view as View, recent as View[], losing as LosingMove[])
    : hintingFamily(rules, view as FamilyView, recent as FamilyView[], losing as LosingMove<FamilyView>[]);
  // The search for a dead end proves losses that the search for a plan cannot.
  const isDead = (found.kind === 'stuck' || found.kind === 'lost') && isDeadEnd(rules, view);
  return isDead ? { kind: 'lost', move: null, reason: DEAD_END } : found;
}

/** `hinting`, without a pause. */
export function hint(...args: Parameters<typeof hinting>): Hint {
  return finish(hinting(...args));
}
