import { today } from '$lib/daily/today.js';
import { gamesOfDeal, loadGame } from '$lib/storage/games.js';
import { builtInGame, type AnyRules } from '@patience/rules';
import { asDaily, dailyDeal, dailyKey } from './daily.js';
import { chosenGrade, chosenKind } from './kind.js';
import { Shelf } from './shelf.js';

/** Today's deal may have been opened by its number before it was known to be today's. */
async function prepareDaily(rules: AnyRules, signal: AbortSignal): Promise<void> {
  const date = today();
  const found = await dailyDeal(rules, date, signal);
  for (const { id, game, daily, practice, damaged } of await gamesOfDeal(found.deal)) {
    const saver = game === rules.name && !daily && !practice && !damaged ? await loadGame(id) : undefined;
    if (saver && dailyKey(saver.game.rules) === dailyKey(rules)) saver.note(asDaily(saver.game.rules, date, found));
  }
}

/**
 * Gets the daily and the next winnable deals ready under these rules, in the background. A failure only means a later try.
 * @param delay In milliseconds. By default it is long enough for a page to be drawn.
 */
export function prepareDeals(games: readonly AnyRules[], signal: AbortSignal, delay: number = 1000): void {
  async function prepare(): Promise<void> {
    for (const rules of games.filter(builtInGame)) await prepareDaily(rules, signal);
    for (const rules of games) {
      const kind = chosenKind(rules) === 'fair' ? 'fair' : 'winnable';
      await new Shelf(rules, kind).restock(chosenGrade(rules), signal);
    }
  }
  setTimeout(() => prepare().catch(() => undefined), delay);
}
