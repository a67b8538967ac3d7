import { settings } from '$lib/settings.svelte.js';
import { houseRulesIn, isSameGame, withHouseRules, type Rules } from '@patience/rules';

/** A game with the house rules that the player chose last. */
export function chosenRules(usual: Rules): Rules {
  try {
    return withHouseRules(usual, settings.current.houseRules[usual.name] ?? '');
  } catch {
    // A setting that this release does not know must not stop every new game.
    return usual;
  }
}

/** The rules of the next deal. House rules that the game on the table has, as from a link, carry over to it. */
export function nextRules(usual: Rules, current: Rules | undefined): Rules {
  return current && isSameGame(current, usual) && houseRulesIn(current) ? current : chosenRules(usual);
}

export function chooseRules(rules: Rules): void {
  settings.change({ houseRules: { ...settings.current.houseRules, [rules.name]: houseRulesIn(rules) } });
}

/** "draw=last-resort" as "draw: last resort". */
export function describeHouseRules(houseRules: string): string {
  return houseRules.replaceAll(' ', ', ').replace(/=([\w-]+)/g, (_, value: string) => `: ${value.replace('-', ' ')}`);
}
