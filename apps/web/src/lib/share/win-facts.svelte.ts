import { DailyRecord } from '$lib/daily/record.js';
import { ask } from '$lib/solver/client.js';
import { dailyGames } from '$lib/storage/games.js';
import type { Summary } from '$lib/storage/summary.js';
import type { AnyGame } from '@patience/engine';
import { findPar } from '@patience/session';
import { getAbortSignal } from 'svelte';

/** Par by a game's first event, so that sharing a win does not search for it again. */
const knownPar: WeakMap<object, number> = new WeakMap();

/** What takes a moment to find out about a win. */
export class WinFacts {
  /** It is `null` if the solver has no win to offer, and `undefined` until it has answered. */
  par: number | null | undefined = $state();
  /** The days in a row that end with this daily deal. */
  streak: number = $state(0);

  /** Call it while a component initialises. */
  constructor(game: AnyGame, { game: key, daily }: Summary) {
    $effect(() => void this.#findPar(game, getAbortSignal()));
    if (daily) void dailyGames().then(({ games }) => (this.streak = new DailyRecord(games, key).runTo(daily)));
  }

  async #findPar(game: AnyGame, signal: AbortSignal): Promise<void> {
    const par =
      knownPar.get(game.start) ??
      (await findPar(game, (...args) => ask('solve', args, { signal })).catch(() => undefined));
    if (par !== undefined) knownPar.set(game.start, par);
    this.par = par ?? null;
  }
}
