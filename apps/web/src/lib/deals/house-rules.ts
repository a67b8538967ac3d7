import { playPath } from '$lib/addresses.js';
import { gameKey } from '$lib/games/game-key.js';
import { settings } from '$lib/settings.svelte.js';
import { houseRulesIn, isSameGame, withHouseRules, withScoring, type AnyRules } from '@patience/rules';

/**
 * A game with the house rules that the player chose last, and those that their scoring sets. A daily deal leaves out
 * the latter, since Vegas's few passes could make it impossible.
 */
export function chosenRules(usual: AnyRules, { daily = false }: { daily?: boolean } = {}): AnyRules {
  try {
    const { houseRules, scoring } = settings.current;
    const rules = withHouseRules(usual, houseRules[gameKey(usual)] ?? '');
    return daily ? rules : withScoring(rules, scoring);
  } catch {
    // A setting that this release does not know must not stop every new game.
    return usual;
  }
}

/** The rules of the next deal. The table's house rules, as from a link, carry over unless the player has chosen some. */
export function nextRules(usual: AnyRules, current: AnyRules | undefined): AnyRules {
  const hasChosen = gameKey(usual) in settings.current.houseRules;
  return current && isSameGame(current, usual) && !hasChosen ? current : chosenRules(usual);
}

/** The address that deals anew after a game under the `current` rules. */
export function nextDealPath(usual: AnyRules, current: AnyRules): ReturnType<typeof playPath> {
  return playPath(usual, { new: 1, rules: houseRulesIn(nextRules(usual, current)) });
}

export function chooseRules(rules: AnyRules): void {
  settings.change({ houseRules: { ...settings.current.houseRules, [rules.name]: houseRulesIn(rules) } });
}
