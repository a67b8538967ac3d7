// Turns a table's address into a game: a stored one where there is one to go on with, and otherwise a new one.
import { today } from '$lib/daily/today.js';
import { asDaily, dailyDeal, knownDailyDeal } from '$lib/deals/daily.js';
import { chosenGrade, chosenKind } from '$lib/deals/kind.js';
import { freshDeal, type FreshDeal } from '$lib/deals/fresh-deal.js';
import { chosenRules } from '$lib/deals/house-rules.js';
import { UnknownGameError } from '$lib/games/families.js';
import { gameKey } from '$lib/games/game-key.js';
import { gameInPlay } from '$lib/history/attempts.js';
import { gamesOfDeal, latestGames, loadGame } from '$lib/storage/games.js';
import type { Label } from '$lib/storage/label.js';
import { Saver } from '$lib/storage/saver.svelte.js';
import type { Summary } from '$lib/storage/summary.js';
import { newGame } from '@patience/engine';
import { PatienceError, houseRulesIn, parseDealNumber, withHouseRules, type AnyRules } from '@patience/rules';
import { newDailyGame } from '@patience/session';

export interface Opened {
  readonly saver: Saver;
  /** Whether the cards have just been dealt. */
  readonly dealt: boolean;
  /** What the player should know, if this is not the game that they asked for. */
  readonly warning?: string;
}

type Wanted = Partial<Label> & { readonly deal?: number };

/** The date that an address names. `daily` and `daily=1` name none, and mean today. */
function namedDate(query: URLSearchParams): string | undefined {
  return query.get('daily')?.replace(/^1$/, '') || undefined;
}

async function wantedDeal(rules: AnyRules, query: URLSearchParams, signal: AbortSignal): Promise<Wanted> {
  const [typed, date] = [query.get('deal'), namedDate(query) ?? today()];
  if (typed !== null) {
    const [deal, daily] = [parseDealNumber(typed), knownDailyDeal(rules, today())];
    return deal === daily?.deal ? { deal, ...asDaily(rules, today(), daily) } : { deal };
  }
  if (!query.has('daily')) return {};
  const daily = await dailyDeal(rules, date, signal);
  return { deal: daily.deal, ...asDaily(rules, date, daily) };
}

/** Whether a deal that was dealt and never touched is one that the player's present choices would give. */
function suitsChoices(rules: AnyRules, { begun, daily, grade, winnable, fair }: Summary): boolean {
  const [kind, wanted] = [chosenKind(rules), chosenGrade(rules)];
  if (begun || daily || (kind === 'fair' && !fair)) return false;
  return kind === 'any' || (wanted === 'any' ? Boolean(grade ?? winnable) : grade === wanted);
}

/** The stored game that an address with no `id` leads to. A practice game is reached only by its `id`. */
async function unfinished(rules: AnyRules, { deal }: Wanted, anyRules: boolean): Promise<string | undefined> {
  const sameRules = ({ houseRules }: Summary): boolean => houseRules === houseRulesIn(rules);
  const fits = (summary: Summary): boolean =>
    summary.game === gameKey(rules) &&
    summary.status === 'playing' &&
    !summary.practice &&
    !summary.damaged &&
    sameRules(summary);
  if (deal) {
    const games = (await gamesOfDeal(deal)).filter(fits);
    return (games.find(({ begun }) => begun) ?? games[0])?.id;
  }
  const games = await latestGames(gameKey(rules));
  const untouched = games
    .slice(0, 1)
    .filter(fits)
    .find((summary) => suitsChoices(rules, summary));
  return (gameInPlay(anyRules ? games : games.filter(sameRules)) ?? untouched)?.id;
}

/**
 * No address gives up a game: only the player does, where they have been told so.
 * @throws PatienceError for a deal, date or house rule that does not exist.
 */
export async function openTable(usual: AnyRules, query: URLSearchParams, signal: AbortSignal): Promise<Opened> {
  let warning: string | undefined;
  async function resume(id: string | null | undefined): Promise<Saver | undefined> {
    try {
      return id ? await loadGame(id) : undefined;
    } catch (error) {
      // An unavailable store is reported by the new game's first save.
      if (!(error instanceof PatienceError)) return undefined;
      const fault = error instanceof UnknownGameError ? `cannot be opened: ${error.message}` : 'is damaged';
      warning = `Your saved game ${fault}. It is kept in History; this is a new one.`;
      return undefined;
    }
  }

  const named = await resume(query.get('id'));
  if (named) return { saver: named, dealt: false };

  // A link to a deal means the same game for everyone, whatever house rules they prefer.
  const exact = query.has('rules') || query.has('deal') || namedDate(query) !== undefined;
  const rules = exact
    ? withHouseRules(usual, query.get('rules') ?? '')
    : chosenRules(usual, { daily: query.has('daily') });
  const wanted = await wantedDeal(rules, query, signal);
  const earlier = query.has('new') ? undefined : await resume(await unfinished(rules, wanted, !exact));
  earlier?.note(wanted);
  if (earlier) return { saver: earlier, dealt: false, warning };

  const { deal, shortfall, ...origin }: FreshDeal = wanted.deal
    ? { ...wanted, deal: wanted.deal }
    : await freshDeal(rules, signal);
  signal.throwIfAborted();
  const game = wanted.daily ? newDailyGame(rules, deal, wanted.daily) : newGame(rules, deal);
  return { saver: Saver.begin(game, origin), dealt: true, warning: warning ?? shortfall };
}
