import { statusOf, type Game } from '@patience/engine';
import { builtInGame, gameName, gameTitle, houseRulesIn, type Rules } from '@patience/rules';
import { nameDeal } from '@patience/session';
import { count } from './words.js';

/** The fields that say in JSON which game is meant. */
export function identityOf(rules: Rules): { readonly game: string; readonly custom?: true } {
  return { game: gameName(rules), ...(!builtInGame(rules) && { custom: true }) };
}

/** "Somerset (worry-back=off)" */
export function nameRules(rules: Rules): string {
  const settings = houseRulesIn(rules);
  return settings ? `${gameTitle(rules)} (${settings})` : gameTitle(rules);
}

/** "Somerset, deal 2" */
export function nameGame(game: Game): string {
  return [nameRules(game.rules), nameDeal(game)].filter(Boolean).join(', ');
}

/** "won after 90 moves" */
export function nameResult(game: Game): string {
  return `${statusOf(game)} after ${count(game.point.depth, 'move')}`;
}
