import { RESULTS, describeHouseRules } from '$lib/words.js';
import { statusOf, type AnyGame } from '@patience/engine';
import { houseRulesIn } from '@patience/rules';

export { titleOf } from '@patience/session';

/** "Lost · assisted · draw: last resort". */
export function factsOf(game: AnyGame, result: string = RESULTS[statusOf(game)]): string {
  const facts = [result, game.assisted && 'assisted', describeHouseRules(houseRulesIn(game.rules))];
  return facts.filter(Boolean).join(' · ');
}
