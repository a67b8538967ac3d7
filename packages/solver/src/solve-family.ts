import type { Action, FamilyPosition, FamilyRules, Move } from '@patience/rules';
import { actionsIn, draftOf, makeAction, settleDraft, writeAction } from '@patience/rules/actions';
import { strategyFor } from './families.js';
import { isWon } from './models/plain/distance.js';
import { solvingPlainly } from './models/plain/solving.js';
import type { Progress } from './search/budgeted-search.js';
import type { FamilySolution, FamilySolveOptions } from './strategy.js';

/** An action that a search has given, as the family itself lists it, and its text. @throws if it is not listed. */
export function checkAction(
  rules: FamilyRules,
  position: FamilyPosition,
  given: Action,
): { action: Action; move: Move } {
  const move = writeAction(rules, position, given);
  const action = actionsIn(rules, position).find(
    (listed) => listed.type === given.type && writeAction(rules, position, listed) === move,
  );
  if (!action) throw new Error(`solver bug: ${move} is not legal`);
  return { action, move };
}

/** Solves a game in code by its strategy or else the plain search, and replays a win through the family's own rules. */
export function* solvingFamily(
  rules: FamilyRules,
  start: FamilyPosition,
  options: FamilySolveOptions,
): Generator<Progress, FamilySolution & { readonly moves: Move[] }> {
  const draft = draftOf(start);
  settleDraft(rules, draft);
  if (isWon(rules, draft)) return { verdict: 'winnable', actions: [], moves: [], nodes: 1 };
  const solution = yield* (strategyFor(rules).solving ?? solvingPlainly)(rules, draftOf(draft), options);
  const moves = solution.actions.map((given) => {
    const { action, move } = checkAction(rules, draft, given);
    makeAction(rules, draft, action);
    settleDraft(rules, draft);
    return move;
  });
  if (solution.verdict === 'winnable' && !isWon(rules, draft)) throw new Error('solver bug: a solution does not win');
  return { ...solution, moves };
}
