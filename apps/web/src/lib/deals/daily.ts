import { ask } from '$lib/solver/client.js';
import { readLocal, writeLocal } from '$lib/storage/local.js';
import type { Rules } from '@patience/rules';
import type { GradedDeal } from '@patience/solver';
import * as v from 'valibot';
import { GRADED_DEAL } from './shelf.js';

/** The date on the player's own calendar, as `YYYY-MM-DD`. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** A date's deal. It is chosen under the usual rules, so that everyone gets the same cards. */
export async function dailyDeal(usual: Rules, date: string, signal: AbortSignal): Promise<GradedDeal> {
  const name = `daily.${usual.name}`;
  const found =
    readLocal(name, v.record(v.string(), GRADED_DEAL))?.[date] ?? (await ask('dailyDeal', [usual, date], { signal }));
  if (!found) throw new Error('no winnable deal was found for today');
  writeLocal(name, { [date]: found });
  return found;
}
