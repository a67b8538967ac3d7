import { settings } from '$lib/settings.svelte.js';
import { findGame, formatHouseRules, withHouseRules, type Rules } from '@patience/rules';

/** How a game's rules differ from the usual ones. */
export function houseRulesIn(rules: Rules): string {
  return formatHouseRules(rules, findGame(rules.name) ?? rules);
}

/** A game with the house rules that the player chose last. */
export function chosenRules(usual: Rules): Rules {
  try {
    return withHouseRules(usual, settings.current.houseRules[usual.name] ?? '');
  } catch {
    // A setting that this release does not know must not stop every new game.
    return usual;
  }
}

export function chooseRules(rules: Rules): void {
  settings.change({ houseRules: { ...settings.current.houseRules, [rules.name]: houseRulesIn(rules) } });
}

/** "draw=last-resort" as "draw: last resort". */
export function describeHouseRules(houseRules: string): string {
  return houseRules.replaceAll(' ', ', ').replace(/=([\w-]+)/g, (_, value: string) => `: ${value.replace('-', ' ')}`);
}
