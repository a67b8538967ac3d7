import { rulesKey, usualRules } from '$lib/games/game-key.js';
import { ask } from '$lib/solver/client.js';
import type { Origin } from '$lib/storage/label.js';
import { readLocal, writeLocal } from '$lib/storage/local.js';
import { PatienceError, builtInGame, type Rules } from '@patience/rules';
import type { GradedDeal } from '@patience/solver';
import * as v from 'valibot';
import { GRADED_DEAL } from './shelf.js';

/** The date on the player's own calendar, as `YYYY-MM-DD`. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * The rules under which a daily deal is chosen. They are the usual ones, so that everyone gets the same cards, except
 * that draw 3 is a game apart: many deals that are won with draw 1 are lost with it.
 */
function dailyRules(rules: Rules): Rules {
  return { ...usualRules(rules), drawCount: rules.drawCount };
}

export function dailyKey(rules: Rules): string {
  return rulesKey(dailyRules(rules));
}

/** A date's deal, if it has been worked out already. */
export function knownDailyDeal(rules: Rules, date: string): GradedDeal | undefined {
  const known = readLocal(`daily.${dailyKey(rules)}`, v.record(v.string(), GRADED_DEAL)) ?? {};
  return Object.hasOwn(known, date) ? known[date] : undefined;
}

/** A date's deal. The search has no time limit, so it is only for games that are known to have winnable deals. */
export async function dailyDeal(rules: Rules, date: string, signal: AbortSignal): Promise<GradedDeal> {
  if (!builtInGame(rules)) throw new PatienceError('bad-deal', 'a custom game has no daily deal');
  const found = knownDailyDeal(rules, date) ?? (await ask('dailyDeal', [dailyRules(rules), date], { signal }));
  if (!found) throw new Error('no winnable deal was found for that day');
  if (date === today()) writeLocal(`daily.${dailyKey(rules)}`, { [date]: found });
  return found;
}

/** The label of a game on a date's deal. The proof and the grade hold only for the rules that it was chosen under. */
export function asDaily(rules: Rules, date: string, { grade }: GradedDeal): Origin {
  return rulesKey(rules) === dailyKey(rules) ? { daily: date, grade } : { daily: date };
}
