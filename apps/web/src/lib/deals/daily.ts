import { today } from '$lib/daily/today.js';
import { rulesKey } from '$lib/games/game-key.js';
import { ask } from '$lib/solver/client.js';
import type { Label } from '$lib/storage/label.js';
import { readLocal, writeLocal } from '$lib/storage/local.js';
import { builtInGame, type AnyRules } from '@patience/rules';
import { chooseDailyDeal, dailyRules } from '@patience/session';
import type { FoundDeal } from '@patience/solver';
import * as v from 'valibot';
import { proofOf } from './kind.js';
import { FOUND_DEAL } from './shelf.js';

export function dailyKey(rules: AnyRules): string {
  return rulesKey(dailyRules(rules));
}

/** A date's deal, if it has been worked out already. */
export function knownDailyDeal(rules: AnyRules, date: string): FoundDeal | undefined {
  if (!builtInGame(rules)) return undefined;
  const known = readLocal(`daily.${dailyKey(rules)}`, v.record(v.string(), FOUND_DEAL)) ?? {};
  return Object.hasOwn(known, date) ? known[date] : undefined;
}

/** A date's deal. @throws PatienceError for a custom game, and for a date that does not exist or has not begun. */
export async function dailyDeal(rules: AnyRules, date: string, signal: AbortSignal): Promise<FoundDeal> {
  const found = await chooseDailyDeal(
    rules,
    date,
    (...args) => knownDailyDeal(rules, date) ?? ask('dailyDeal', args, { signal }),
  );
  if (date === today()) writeLocal(`daily.${dailyKey(rules)}`, { [date]: found });
  return found;
}

/** The label of a game on a date's deal. The proof and the grade hold only for the rules that it was chosen under. */
export function asDaily(rules: AnyRules, date: string, found: FoundDeal): Partial<Label> {
  return rulesKey(rules) === dailyKey(rules) ? { daily: date, ...proofOf(found) } : { daily: date };
}
