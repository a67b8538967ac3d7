// Which game a set of rules is. A name alone proves nothing: any file can loosen the rules and keep the name.
import { formatHouseRules, houseRulesOf } from '../house-rules.js';
import { sameRules, type Rules } from '../rules.js';
import { GAMES, findGame } from './index.js';

/** Whether `rules` are those of `game`, under some choice of house rules. A title is not a rule. */
export function isSameGame(rules: Rules, game: Rules): boolean {
  if (rules.name !== game.name) return false;
  const chosen = houseRulesOf(game).filter((rule) => rule.values.includes(rule.valueIn(rules)));
  const played = chosen.reduce((base, rule) => rule.set(base, rule.valueIn(rules)), game);
  return sameRules(played, { ...rules, title: game.title });
}

/** The built-in game that these rules are, under any house rules, or `undefined` for a custom game. */
export function builtInGame(rules: Rules): Rules | undefined {
  return GAMES.find((game) => isSameGame(rules, game));
}

/** A game's name for people. A custom game is marked, so that it cannot pass for a built-in one. */
export function gameTitle(rules: Rules): string {
  return builtInGame(rules)?.title ?? `${rules.title} (custom)`;
}

/** A game's name for programs and files. A custom game that has taken a built-in one's name is marked. */
export function gameName(rules: Rules): string {
  return findGame(rules.name) && !builtInGame(rules) ? `custom-${rules.name}` : rules.name;
}

/** How a built-in game's house rules differ from its usual ones. A custom game has no usual rules to differ from. */
export function houseRulesIn(rules: Rules): string {
  return formatHouseRules(rules, builtInGame(rules) ?? rules);
}
