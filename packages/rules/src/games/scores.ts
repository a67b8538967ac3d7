import type { AnyPosition, AnyRules, Forced, Scoring } from '../family/family.js';
import { withHouseRules } from '../family/house-rules.js';
import type { Move } from '../family/notation.js';
import { familyOf } from '../family/referee.js';
import { builtInGame } from './identity.js';

/** The ways in which a game is scored, the usual one first. A custom builder has none, whatever name it takes. */
export function scoringsOf(rules: AnyRules): readonly Scoring[] {
  return builtInGame(rules) ? familyOf(rules).scorings(rules) : [];
}

/** The scoring for a player who prefers the one of this name: that one, or else the game's usual one. `none` is none. */
export function preferredScoring(rules: AnyRules, name: string): Scoring | undefined {
  const scorings = name === 'none' ? [] : scoringsOf(rules);
  return scorings.find((scoring) => scoring.name === name) ?? scorings.at(0);
}

/** The rules of a new deal for a player who has chosen a scoring. Vegas limits the passes through the stock. */
export function withScoring<R extends AnyRules>(rules: R, name: string): R {
  return withHouseRules(rules, preferredScoring(rules, name)?.houseRules?.(rules) ?? '');
}

/** A line's `tally`, which starts at 0, after one more move or forced step from the position `before`. */
export function tallyAfter(rules: AnyRules, tally: number, step: Move | Forced, before: AnyPosition): number {
  return familyOf(rules).tally?.(rules, tally, step, before) ?? 0;
}
