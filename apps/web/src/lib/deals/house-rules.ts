import { gameKey } from '$lib/games/game-key.js';
import { settings } from '$lib/settings.svelte.js';
import { houseRulesIn, isSameGame, withHouseRules, type AnyRules } from '@patience/rules';

/** A game with the house rules that the player chose last. */
export function chosenRules(usual: AnyRules): AnyRules {
  try {
    return withHouseRules(usual, settings.current.houseRules[gameKey(usual)] ?? '');
  } catch {
    // A setting that this release does not know must not stop every new game.
    return usual;
  }
}

/** The rules of the next deal. House rules that the game on the table has, as from a link, carry over to it. */
export function nextRules(usual: AnyRules, current: AnyRules | undefined): AnyRules {
  return current && isSameGame(current, usual) && houseRulesIn(current) ? current : chosenRules(usual);
}

export function chooseRules(rules: AnyRules): void {
  settings.change({ houseRules: { ...settings.current.houseRules, [rules.name]: houseRulesIn(rules) } });
}

/** A house rule's name, or a text that holds some, in a player's words. */
export function inPlainWords(names: string): string {
  return names.replace('draw-count', 'cards per draw');
}

/** "draw=last-resort" as "draw: last resort". */
export function describeHouseRules(houseRules: string): string {
  return inPlainWords(houseRules.replaceAll(' ', ', ')).replace(
    /=([\w-]+)/g,
    (_, value: string) => `: ${value.replace('-', ' ')}`,
  );
}
