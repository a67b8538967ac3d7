// Which game a set of rules is. A name alone proves nothing: any file can loosen the rules and keep the name.
import { PatienceError, quote } from '../error.js';
import { BUILDERS } from '../families/builders/games.js';
import type { AnyRules } from '../family/family.js';
import { formatHouseRules, houseRulesOf } from '../family/house-rules.js';
import { dealPosition, familyOf, isBuilder } from '../family/referee.js';
import { unseenIn } from '../family/view.js';
import { spelling } from '../names.js';

/** `findGame`, for a page that must not load every family. */
export function findGameAmong<R extends AnyRules>(games: readonly R[], name: string): R | undefined {
  return games.find((game) => [game.name, game.title].map(spelling).includes(spelling(name)));
}

/** `gameNamed`, for a page that must not load every family. @throws PatienceError when there is no such game. */
export function gameAmong<R extends AnyRules>(games: readonly R[], name: string): R {
  const game = findGameAmong(games, name);
  if (game) return game;
  const names = games.length > 0 ? `; the games are ${games.map((known) => known.name).join(', ')}` : '';
  throw new PatienceError('bad-rules', `there is no game ${quote(name)}${names}`);
}

export function sameRules(one: AnyRules, other: AnyRules): boolean {
  if (isBuilder(one) && isBuilder(other)) {
    return (Object.keys(one) as (keyof typeof one)[]).every((key) => String(one[key]) === String(other[key]));
  }
  return familyOf(one) === familyOf(other) && formatHouseRules(one, other) === '';
}

/** Whether `rules` are those of `game`, under some choice of house rules. A title is not a rule. */
export function isSameGame(rules: AnyRules, game: AnyRules): boolean {
  if (rules.name !== game.name || familyOf(rules) !== familyOf(game)) return false;
  const chosen = houseRulesOf(game).filter((rule) => rule.values.includes(rule.valueIn(rules)));
  const played = chosen.reduce((base, rule) => rule.set(base, rule.valueIn(rules)), game);
  return sameRules(played, { ...rules, title: game.title });
}

/**
 * The built-in game that these rules are, under any house rules, or `undefined` for a custom game. A game that is
 * written in code counts as built in, since its host has vouched for it.
 */
export function builtInGame<R extends AnyRules>(rules: R): R | undefined {
  return familyOf(rules).games.find((game) => isSameGame(rules, game)) as R | undefined;
}

/** A game's name for people. A custom game is marked, so that it cannot pass for a built-in one. */
export function gameTitle(rules: AnyRules): string {
  return builtInGame(rules)?.title ?? `${rules.title} (custom)`;
}

/** A game's name for programs and files. A custom game that has taken a built-in builder's name is marked. */
export function gameName(rules: AnyRules): string {
  return findGameAmong(BUILDERS, rules.name) && !builtInGame(rules) ? `custom-${rules.name}` : rules.name;
}

/** How a built-in game's house rules differ from its usual ones. A custom game has no usual rules to differ from. */
export function houseRulesIn(rules: AnyRules): string {
  return formatHouseRules(rules, builtInGame(rules) ?? rules);
}

/** Whether a game deals any card that the player cannot see. */
export function hidesCards(rules: AnyRules): boolean {
  return isBuilder(rules) ? rules.stock || rules.faceDown.some(Boolean) : unseenIn(dealPosition(rules, 1)).length > 0;
}

/** The heading under which a list of games shows a game, with its relatives. */
export function groupOf(rules: AnyRules): string {
  if (!isBuilder(rules)) return rules.family.definition.group ?? rules.title;
  if (hidesCards(rules)) return 'Hidden cards';
  return rules.cells > 0 ? 'Free cells' : 'All face up';
}
