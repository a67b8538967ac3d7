import type { Rules } from '@patience/rules';
import { dailyDeal, today } from './daily.js';
import { chosenRules } from './house-rules.js';
import { restock } from './shelf.js';

/** Long enough for a page to be drawn and its cards dealt. */
const DELAY_MILLISECONDS: number = 1000;

/** Gets the daily deals and the next winnable deals ready in the background. A failure only means a later try. */
export function prepareDeals(games: readonly Rules[], signal: AbortSignal): void {
  const chosen = games.map(chosenRules);
  async function prepare(): Promise<void> {
    for (const usual of games) await dailyDeal(usual, today(), signal);
    for (const rules of chosen) await restock(rules, signal);
  }
  setTimeout(() => prepare().catch(() => undefined), DELAY_MILLISECONDS);
}
