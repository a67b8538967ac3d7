// Reading stored games. Whatever comes out of the store is checked, since it may have been damaged there.
import { isRefusal, perform } from '@patience/engine';
import { replayEvents } from '@patience/replay';
import { GAMES, PatienceError } from '@patience/rules';
import * as v from 'valibot';
import { database, keysOf, write } from './database.js';
import { recovered } from './rescue.js';
import { Saver, unsaved } from './saver.svelte.js';
import { LABEL, isSound, isUnaided, summarise, type Summary } from './summary.js';

export interface Listing {
  /** The most recently played first. */
  readonly games: readonly Summary[];
  /** The ids of games whose summaries cannot be read. Only a listing of the whole store has this. */
  readonly damaged?: readonly string[];
}

const RECENT: number = 50;

const store = (): ReturnType<typeof database> => recovered().then(database);
const latestFirst = (games: Summary[]): Summary[] => games.sort((a, b) => b.updated - a.updated);

/** Every game. The page can answer the player after each `atOnce` of them. */
export async function listGames(atOnce: number = 5000): Promise<Required<Listing>> {
  const [games, damaged]: [Summary[], string[]] = [[], []];
  const { store: summaries } = (await store()).transaction('games');
  for (let unread: IDBKeyRange | null | undefined = null; unread !== undefined;) {
    const batch: Summary[] = await summaries.getAll(unread, atOnce);
    unread = batch.length === atOnce ? IDBKeyRange.lowerBound(batch[atOnce - 1].id, true) : undefined;
    for (const summary of batch) {
      if (isSound(summary)) games.push(summary);
      else damaged.push(summary.id);
    }
  }
  return { games: latestFirst(games), damaged };
}

/** The games of this name that were played last, the latest first. */
export async function latestGames(name: string, count: number): Promise<Summary[]> {
  const index = (await store()).transaction('games').store.index('latest');
  const since = (updated: number): IDBKeyRange => IDBKeyRange.bound([name, updated], [name, Infinity]);
  const latest = await index.openKeyCursor(since(0), 'prev');
  const earliest = count > 1 ? await latest?.advance(count - 1) : latest;
  return (await index.getAll(since(earliest?.key[1] ?? 0))).filter(isSound).reverse();
}

/** The latest games of each usual kind. It takes no longer in a large store. */
export async function recentGames(): Promise<Listing> {
  return { games: latestFirst((await Promise.all(GAMES.map(({ name }) => latestGames(name, RECENT)))).flat()) };
}

/** The games played on a deal number, the most recent first. */
export async function gamesOfDeal(deal: number): Promise<Summary[]> {
  const found = await (await store()).getAllFromIndex('games', 'deal', deal);
  return latestFirst(found.filter(isSound));
}

/** A game as it lies in the store, unchecked. */
export async function rawGame(id: string): Promise<{ summary: Summary | undefined; events: unknown[] }> {
  const transaction = (await store()).transaction(['games', 'events']);
  const [summary, stretches] = await Promise.all([
    transaction.objectStore('games').get(id),
    transaction.objectStore('events').getAll(keysOf(id)),
  ]);
  return { summary, events: stretches.flat() };
}

/**
 * A game with the means to go on saving it, or `undefined` if there is none with this id.
 * @throws PatienceError if it is damaged, and the browser's own error if the store is unavailable.
 */
export async function loadGame(id: string): Promise<Saver | undefined> {
  const waiting = [...unsaved].find((saver) => saver.summary.id === id);
  if (waiting) return waiting;
  const { summary, events } = await rawGame(id);
  if (!summary) return undefined;
  const label = v.safeParse(LABEL, summary);
  if (!label.success || summary.length !== events.length)
    throw new PatienceError('bad-syntax', 'part of it is missing');
  const game = replayEvents(events);
  return new Saver(summarise(label.output, game), game, events.length);
}

/** Notes help that was taken away from the table. That is not play, so the game keeps its place in the history. */
export async function markAssisted(id: string): Promise<void> {
  const saver = await loadGame(id);
  if (!saver || !isUnaided(saver.summary)) return;
  const marked = perform(saver.game, { type: 'assist' });
  if (!isRefusal(marked)) await saver.save(marked, saver.summary.updated);
}

export function deleteGame(id: string): Promise<unknown> {
  return write((transaction) =>
    Promise.all([transaction.objectStore('games').delete(id), transaction.objectStore('events').delete(keysOf(id))]),
  );
}
