import { gamesOfDeal, loadGame } from '$lib/storage/games.js';
import type { Rules } from '@patience/rules';
import { asDaily, dailyDeal, today } from './daily.js';
import { chosenRules } from './house-rules.js';
import { restock } from './shelf.js';

/** Long enough for a page to be drawn and its cards dealt. */
const DELAY_MILLISECONDS: number = 1000;

/** Today's deal may have been opened by its number before it was known to be today's. */
async function prepareDaily(usual: Rules, signal: AbortSignal): Promise<void> {
  const date = today();
  const found = await dailyDeal(usual, date, signal);
  for (const { id, game, daily, practice, damaged } of await gamesOfDeal(found.deal)) {
    const saver = game === usual.name && !daily && !practice && !damaged ? await loadGame(id) : undefined;
    saver?.note(asDaily(saver.game.rules, date, found));
  }
}

/** Gets the daily deals and the next winnable deals ready in the background. A failure only means a later try. */
export function prepareDeals(games: readonly Rules[], signal: AbortSignal): void {
  const chosen = games.map(chosenRules);
  async function prepare(): Promise<void> {
    for (const usual of games) await prepareDaily(usual, signal);
    for (const rules of chosen) await restock(rules, signal);
  }
  setTimeout(() => prepare().catch(() => undefined), DELAY_MILLISECONDS);
}
