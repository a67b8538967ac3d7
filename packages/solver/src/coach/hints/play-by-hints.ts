import { dealPosition, isBuilder, outcomeOf, viewOf, type AnyDeal, type AnyRules } from '@patience/rules';
import type { FamilyPosition, FamilyRules, FamilyView, Move, Outcome, Position, Rules } from '@patience/rules';
import { afterAction, draftOf, settleDraft } from '@patience/rules/actions';
import { Board, decodeMove, type Step } from '@patience/rules/kernel';
import { FamilyPlanner } from '../families/planner.js';
import { recentOf } from './hint.js';
import { Planner } from './plan.js';
import { progressMeasure } from '../progress.js';
import { deciding } from '../verdicts.js';
import { finish, type Work } from '../../work.js';

export interface Autoplay {
  /** The game's status after these moves. It is `playing` if hints gave up with legal moves left. */
  readonly status: Outcome;
  readonly moves: readonly Move[];
}

/** Plays a plan as far as its first progress, after which hints would make a new one. Returns the moves. */
function follow(board: Board, plan: readonly Step[]): Move[] {
  const moves: Move[] = [];
  const before = progressMeasure(board);
  for (const step of plan) {
    board.play(step);
    moves.push(decodeMove(step));
    if (progressMeasure(board) < before) break;
  }
  return moves;
}

/**
 * Looking for a proof of loss costs about as much as making a plan, so the search is small and runs before only one
 * plan in four.
 */
const PROOF_NODES: number = 2000;
const PROOF_EVERY: number = 4;

/**
 * Follows hints in a builder until they win or have no move.
 * @param stopsIfLost Whether to save time by stopping a game that the solver proves lost. The hints never hear from it.
 */
export function* playingBuilder(rules: Rules, start: Position, stopsIfLost: boolean = false): Work<Autoplay> {
  const board = new Board(rules, start);
  board.settle();
  const moves: Move[] = [];
  for (let plans = 1; !board.won; plans++) {
    const position = board.toPosition();
    const asksSolver = stopsIfLost && plans % PROOF_EVERY === 0;
    if (asksSolver && (yield* deciding(rules, position, PROOF_NODES)) === 'unwinnable') break;
    const plan = yield* new Planner(rules).planning(viewOf(position));
    if (typeof plan === 'string') break;
    moves.push(...follow(board, plan));
    yield;
  }
  return { status: outcomeOf(rules, board.toPosition()), moves };
}

/** Follows hints in a game in code until they win or have no move, or go round a circle too long for them to remember. */
export function* playingFamily(rules: FamilyRules, start: FamilyPosition): Work<Autoplay> {
  let position = settleDraft(rules, draftOf(start));
  const planner = new FamilyPlanner(rules, viewOf(position));
  const moves: Move[] = [];
  const earlier: FamilyView[] = [];
  const visits = new Map<string, number>();
  while (outcomeOf(rules, position) === 'playing') {
    const key = JSON.stringify(position);
    visits.set(key, (visits.get(key) ?? 0) + 1);
    if (visits.get(key) === 3) break;
    const view = viewOf(position);
    const plan = yield* planner.planning([...recentOf(earlier), view]);
    if (typeof plan === 'string') break;
    earlier.push(view);
    moves.push(plan[0].move);
    position = afterAction(rules, position, plan[0].action);
    yield;
  }
  return { status: outcomeOf(rules, position), moves };
}

/** Plays a deal by hints alone: these are the very moves that `hint` gives, one after another. */
export function autoplay(rules: AnyRules, deal: AnyDeal): Autoplay {
  return finish(
    isBuilder(rules)
      ? playingBuilder(rules, dealPosition(rules, deal))
      : playingFamily(rules, dealPosition(rules, deal)),
  );
}
