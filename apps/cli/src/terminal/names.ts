import { statusOf, type Game } from '@patience/engine';
import { findGame, formatHouseRules, type Rules } from '@patience/rules';
import { count } from './words.js';

/** "Somerset (worry-back=off)" */
export function nameRules(rules: Rules): string {
  const settings = formatHouseRules(rules, findGame(rules.name) ?? rules);
  return settings ? `${rules.title} (${settings})` : rules.title;
}

/** "Somerset, deal 2" */
export function nameGame({ rules, start }: Game): string {
  return nameRules(rules) + (start.deal === undefined ? '' : `, deal ${start.deal}`);
}

/** "won after 90 moves" */
export function nameResult(game: Game): string {
  return `${statusOf(game)} after ${count(game.point.depth, 'move')}`;
}
