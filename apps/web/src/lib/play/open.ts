// Turns a table's address into a game: a stored one where there is one to go on with, and otherwise a new one.
import { dailyDeal, today } from '$lib/deals/daily.js';
import { chosenRules, houseRulesIn } from '$lib/deals/house-rules.js';
import { anyDeal, takeDeal } from '$lib/deals/shelf.js';
import { settings } from '$lib/settings.svelte.js';
import { gamesOfDeal, latestGames, loadGame } from '$lib/storage/games.js';
import { Saver } from '$lib/storage/saver.svelte.js';
import type { Origin, Summary } from '$lib/storage/summary.js';
import { newGame } from '@patience/engine';
import { PatienceError, parseDealNumber, withHouseRules, type Rules } from '@patience/rules';

export interface Opened {
  readonly saver: Saver;
  /** Whether the cards have just been dealt. */
  readonly dealt: boolean;
  /** What the player should know, if this is not the game that they asked for. */
  readonly warning?: string;
}

type Wanted = Origin & { readonly deal?: number };

async function wantedDeal(usual: Rules, rules: Rules, query: URLSearchParams, signal: AbortSignal): Promise<Wanted> {
  const typed = query.get('deal');
  if (typed !== null) return { deal: parseDealNumber(typed) };
  if (!query.has('daily')) return {};
  const daily = today();
  const { deal, grade } = await dailyDeal(usual, daily, signal);
  // The proof and the grade hold for the usual rules only.
  return houseRulesIn(rules) === '' ? { deal, daily, grade } : { deal, daily };
}

async function unfinished(rules: Rules, { deal }: Wanted, anyRules: boolean): Promise<string | undefined> {
  const fits = (summary: Summary): boolean =>
    summary.game === rules.name &&
    summary.status === 'playing' &&
    ((anyRules && summary.begun) || summary.houseRules === houseRulesIn(rules));
  return (await (deal ? gamesOfDeal(deal) : latestGames(rules.name, 1))).find(fits)?.id;
}

function freshDeal(rules: Rules): Wanted {
  return settings.current.winnableOnly ? takeDeal(rules, settings.current.grade) : {};
}

/** @throws PatienceError for a deal or house rule that does not exist. */
export async function openTable(usual: Rules, query: URLSearchParams, signal: AbortSignal): Promise<Opened> {
  let warning: string | undefined;
  async function resume(finding: Promise<string | undefined> | string | null): Promise<Saver | undefined> {
    try {
      const id = await finding;
      return id ? await loadGame(id) : undefined;
    } catch (error) {
      // An unavailable store is reported by the new game's first save.
      if (error instanceof PatienceError)
        warning = 'Your saved game is damaged. It is kept in History; this is a new one.';
      return undefined;
    }
  }

  const named = await resume(query.get('id'));
  if (named) return { saver: named, dealt: false };

  // A link to a deal means the same game for everyone, whatever house rules they prefer.
  const exact = query.has('rules') || query.has('deal');
  const rules = exact ? withHouseRules(usual, query.get('rules') ?? '') : chosenRules(usual);
  const wanted = await wantedDeal(usual, rules, query, signal);
  const earlier = query.has('new') ? undefined : await resume(unfinished(rules, wanted, query.size === 0));
  if (earlier) return { saver: earlier, dealt: false, warning };

  signal.throwIfAborted();
  const { deal = anyDeal(), ...origin } = wanted.deal ? wanted : freshDeal(rules);
  return { saver: Saver.begin(newGame(rules, deal), origin), dealt: true, warning };
}
