import type { AnyGame } from '@patience/engine';
import type { AnyRules } from '@patience/rules';
import { chooseDailyDeal, localDate, newDailyGame } from '@patience/session';
import { dailyDeal } from '@patience/solver';

/** The game on a date's deal, which is the one that the web app deals. */
export async function dailyGame(rules: AnyRules, day: string | true): Promise<AnyGame> {
  const date = day === true || day.toLowerCase() === 'today' ? localDate(Date.now()) : day;
  const { deal } = await chooseDailyDeal(rules, date, dailyDeal);
  return newDailyGame(rules, deal, date);
}
