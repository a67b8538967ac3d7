// Reading stored games. Whatever comes out of the store is checked, since it may have been damaged there.
import { isRefusal, perform } from '@patience/engine';
import { replayEvents } from '@patience/replay';
import { PatienceError } from '@patience/rules';
import * as v from 'valibot';
import { database, logRange, write } from './database.js';
import { recovered } from './rescue.js';
import { Saver, unsaved } from './saver.svelte.js';
import { LABEL, isSound, isUnaided, summarise, type Summary } from './summary.js';

export interface Listing {
  /** The most recently played first. */
  readonly games: readonly Summary[];
  /** The ids of games whose summaries cannot be read. */
  readonly damaged: readonly string[];
}

const store = (): ReturnType<typeof database> => recovered().then(database);

export async function listGames(): Promise<Listing> {
  const [games, damaged]: [Summary[], string[]] = [[], []];
  for (const summary of await (await store()).getAll('games')) {
    if (isSound(summary)) games.push(summary);
    else damaged.push(summary.id);
  }
  return { games: games.sort((a, b) => b.updated - a.updated), damaged };
}

/** The game of this name that was played last. */
export async function latestGame(name: string): Promise<Summary | undefined> {
  const index = (await store()).transaction('games').store.index('latest');
  const cursor = await index.openCursor(IDBKeyRange.bound([name, 0], [name, Infinity]), 'prev');
  return cursor && isSound(cursor.value) ? cursor.value : undefined;
}

/** The games played on a deal number, the most recent first. */
export async function gamesOfDeal(deal: number): Promise<Summary[]> {
  const found = await (await store()).getAllFromIndex('games', 'deal', deal);
  return found.filter(isSound).sort((a, b) => b.updated - a.updated);
}

/** A game as it lies in the store, unchecked. */
export async function rawGame(id: string): Promise<{ summary: Summary | undefined; events: unknown[] }> {
  const transaction = (await store()).transaction(['games', 'events']);
  const [summary, stretches] = await Promise.all([
    transaction.objectStore('games').get(id),
    transaction.objectStore('events').getAll(logRange(id)),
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
    Promise.all([transaction.objectStore('games').delete(id), transaction.objectStore('events').delete(logRange(id))]),
  );
}
