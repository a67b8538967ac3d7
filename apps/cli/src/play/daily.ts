import type { Game } from '@patience/engine';
import { PatienceError, type Rules } from '@patience/rules';
import { checkDailyDate, dailyRules, localDate, newDailyGame } from '@patience/session';
import { dailyDeal } from '@patience/solver';

/** The game on a date's deal, which is the one that the web app deals. */
export function dailyGame(rules: Rules, day: string | true): Game {
  const now = Date.now();
  const date = day === true || day.toLowerCase() === 'today' ? localDate(now) : day;
  checkDailyDate(date, now);
  const found = dailyDeal(dailyRules(rules), date);
  if (!found) throw new PatienceError('bad-deal', 'no winnable deal was found for that day');
  return newDailyGame(rules, found.deal, date);
}
