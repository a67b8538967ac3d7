import { ask } from '$lib/solver/client.js';
import type { Origin } from '$lib/storage/label.js';
import { readLocal, writeLocal } from '$lib/storage/local.js';
import { houseRulesIn, type Rules } from '@patience/rules';
import type { GradedDeal } from '@patience/solver';
import * as v from 'valibot';
import { GRADED_DEAL } from './shelf.js';

/** The date on the player's own calendar, as `YYYY-MM-DD`. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** A date's deal, if it has been worked out already. */
export function knownDailyDeal(usual: Rules, date: string): GradedDeal | undefined {
  const known = readLocal(`daily.${usual.name}`, v.record(v.string(), GRADED_DEAL)) ?? {};
  return Object.hasOwn(known, date) ? known[date] : undefined;
}

/** A date's deal. It is chosen under the usual rules, so that everyone gets the same cards. */
export async function dailyDeal(usual: Rules, date: string, signal: AbortSignal): Promise<GradedDeal> {
  const found = knownDailyDeal(usual, date) ?? (await ask('dailyDeal', [usual, date], { signal }));
  if (!found) throw new Error('no winnable deal was found for that day');
  if (date === today()) writeLocal(`daily.${usual.name}`, { [date]: found });
  return found;
}

/** The label of a game on a date's deal. The proof and the grade hold for the usual rules only. */
export function asDaily(rules: Rules, date: string, { grade }: GradedDeal): Origin {
  return houseRulesIn(rules) === '' ? { daily: date, grade } : { daily: date };
}
