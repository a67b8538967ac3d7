// What tells one game from another in the store, the settings and addresses.
import { builtInGame, houseRulesIn, isBuilder, type AnyRules } from '@patience/rules';
import { formatDefinitionQuery } from './definition-query.js';

/** The page at which every custom game is played, and the start of its key. */
export const CUSTOM: string = 'custom';

/**
 * A built-in game's name, under any house rules. A custom game may claim any name, so its key is `custom?` and all of
 * its rules. That also lets its history, statistics and address do without the list of the player's own games.
 */
export function gameKey(rules: AnyRules): string {
  return isBuilder(rules) && !builtInGame(rules) ? `${CUSTOM}?${formatDefinitionQuery(rules)}` : rules.name;
}

export function isCustom(key: string): boolean {
  return key.startsWith(CUSTOM);
}

/** A game's key with its house rules: `klondike draw-count=3`. */
export function rulesKey(rules: AnyRules): string {
  return `${gameKey(rules)} ${houseRulesIn(rules)}`.trim();
}

/** A game without its house rules. A custom game has none: other rules make another game. */
export function usualRules(rules: AnyRules): AnyRules {
  return builtInGame(rules) ?? rules;
}
