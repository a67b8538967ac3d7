import { dealPosition, isBuilder, outcomeOf, viewOf, type AnyDeal, type AnyRules } from '@patience/rules';
import type { FamilyPosition, FamilyRules, FamilyView, Move, Outcome, Position, Rules } from '@patience/rules';
import { afterAction, draftOf, settleDraft } from '@patience/rules/actions';
import { Board, decodeMove } from '@patience/rules/kernel';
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

/**
 * Looking for a proof of loss costs about as much as making a plan, so the search is small and runs before only one
 * plan in four.
 */
const PROOF_NODES: number = 2000;
const PROOF_EVERY: number = 4;

function* playingBuilder(rules: Rules, start: Position, stopsIfLost: boolean): Work<Autoplay> {
  const board = new Board(rules, start);
  board.settle();
  const moves: Move[] = [];
  for (let plans = 1; !board.won; plans++) {
    const position = board.toPosition();
    const asksSolver = stopsIfLost && plans % PROOF_EVERY === 0;
    if (asksSolver && (yield* deciding(rules, position, PROOF_NODES)) === 'unwinnable') break;
    const plan = yield* new Planner(rules).planning(viewOf(position));
    if (typeof plan === 'string') break;
    // Hints make a new plan at the first progress.
    const before = progressMeasure(board);
    for (let at = 0; at < plan.length && progressMeasure(board) === before; at++) {
      board.play(plan[at]);
      moves.push(decodeMove(plan[at]));
    }
    yield;
  }
  return { status: outcomeOf(rules, board.toPosition()), moves };
}

/** A game in code also stops if hints go round a circle too long for them to remember. */
function* playingFamily(rules: FamilyRules, start: FamilyPosition): Work<Autoplay> {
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

/**
 * Follows hints until they win or have no move.
 * @param stopsIfLost Whether to save time by stopping a builder that the solver proves lost. The hints never hear from it.
 */
export function playingByHints(rules: AnyRules, deal: AnyDeal, stopsIfLost: boolean = false): Work<Autoplay> {
  if (isBuilder(rules)) return playingBuilder(rules, dealPosition(rules, deal), stopsIfLost);
  return playingFamily(rules, dealPosition(rules, deal));
}

/** Plays a deal by hints alone: these are the very moves that `hint` gives, one after another. */
export function autoplay(rules: AnyRules, deal: AnyDeal): Autoplay {
  return finish(playingByHints(rules, deal));
}
