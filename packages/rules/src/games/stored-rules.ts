// Rules as data, for a log or for a message to a worker. A game that is written in code is only named.
import { PatienceError } from '../error.js';
import { defineGame } from '../families/builders/define-game.js';
import { definitionOfBuilder, type GameDefinition, type Rules } from '../families/builders/rules.js';
import type { FamilyRules } from '../family/definition.js';
import type { AnyRules } from '../family/family.js';
import { houseRulesOf, withHouseRules } from '../family/house-rules.js';
import { isBuilder } from '../family/referee.js';
import { gameAmong } from './identity.js';

/** Names a family, and gives every one of its house rules, as in `wrap=off`. */
export interface FamilyReference {
  readonly family: string;
  readonly houseRules: string;
}

export type StoredRules = GameDefinition | FamilyReference;

/** The rules as logs and records store them. `rulesFrom` is the inverse. */
export function definitionOf<R extends AnyRules>(rules: R): R extends Rules ? GameDefinition : FamilyReference;
export function definitionOf(rules: AnyRules): StoredRules {
  if (isBuilder(rules)) return definitionOfBuilder(rules);
  const settings = houseRulesOf(rules).map((rule) => `${rule.name}=${rule.valueIn(rules)}`);
  return { family: rules.name, houseRules: settings.join(' ') };
}

/** The name of the family that some stored rules need, unless they are a builder's. */
export function familyNamedIn(stored: unknown): string | undefined {
  const { family } = Object(stored) as Partial<FamilyReference>;
  return typeof family === 'string' ? family : undefined;
}

/**
 * Checks stored rules, which may come from anywhere. A family that they name must be among `games`.
 * @throws PatienceError for rules that are malformed, or that name another family.
 */
export function rulesFrom(stored: StoredRules, games: readonly AnyRules[]): AnyRules {
  const name = familyNamedIn(stored);
  if (name === undefined) return defineGame(stored as GameDefinition);
  const inCode = games.filter((game): game is FamilyRules => !isBuilder(game));
  const [usual] = gameAmong(inCode, name).family.games;
  const { houseRules } = stored as FamilyReference;
  if (typeof houseRules !== 'string') throw new PatienceError('bad-rules', 'houseRules must be text');
  return withHouseRules(usual, houseRules);
}
