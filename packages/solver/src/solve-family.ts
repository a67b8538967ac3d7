import type { Action, FamilyPosition, FamilyRules, Move } from '@patience/rules';
import { afterAction, draftOf, movesIn, settleDraft, writeAction } from '@patience/rules/actions';
import { strategyFor } from './families.js';
import { isWon } from './models/plain/distance.js';
import { solvingPlainly } from './models/plain/solving.js';
import type { Progress } from './search/budgeted-search.js';
import type { FamilySolution, FamilySolveOptions } from './strategy.js';

/** A move, and the position after it and all that it forces. */
export interface Played {
  readonly action: Action;
  readonly move: Move;
  readonly position: FamilyPosition;
}

/** Plays an action that a search has given, as the family itself lists it. @throws if the family does not. */
export function playChecked(rules: FamilyRules, position: FamilyPosition, given: Action): Played {
  const move = writeAction(rules, position, given);
  const action = movesIn(rules, position).get(move);
  if (!action) throw new Error(`solver bug: ${move} is not legal`);
  return { action, move, position: afterAction(rules, position, action) };
}

/** Solves a game in code by its strategy or else the plain search, and replays a win through the family's own rules. */
export function* solvingFamily(
  rules: FamilyRules,
  start: FamilyPosition,
  options: FamilySolveOptions,
): Generator<Progress, FamilySolution & { readonly moves: Move[] }> {
  let position = settleDraft(rules, draftOf(start));
  if (isWon(rules, position)) return { verdict: 'winnable', actions: [], moves: [], nodes: 1 };
  const solution = yield* (strategyFor(rules).solving ?? solvingPlainly)(rules, position, options);
  const moves: Move[] = [];
  for (const action of solution.actions) {
    const played = playChecked(rules, position, action);
    moves.push(played.move);
    position = played.position;
  }
  if (solution.verdict === 'winnable' && !isWon(rules, position))
    throw new Error('solver bug: a solution does not win');
  return { ...solution, moves };
}
