import { describeHouseRules } from '$lib/deals/house-rules.js';
import { RESULTS } from '$lib/words.js';
import { statusOf, type Game } from '@patience/engine';
import { gameTitle, houseRulesIn } from '@patience/rules';

export function titleOf({ rules, start }: Game): string {
  return `${gameTitle(rules)}${start.deal ? `, deal ${start.deal}` : ''}`;
}

/** "Lost · assisted · draw: last resort". */
export function factsOf(game: Game): string {
  const facts = [RESULTS[statusOf(game)], game.assisted && 'assisted', describeHouseRules(houseRulesIn(game.rules))];
  return facts.filter(Boolean).join(' · ');
}
