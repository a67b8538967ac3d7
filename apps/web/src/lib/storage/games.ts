// Reading the player's games: those in the store, and those that it has not taken yet. Whatever comes out of the store
// is checked, since it may have been damaged there.
import { gamesNeededBy } from '$lib/games/families.js';
import { replayEventsAmong } from '@patience/replay';
import { PatienceError, type AnyRules } from '@patience/rules';
import * as v from 'valibot';
import { read, write } from './database.js';
import { LABEL } from './label.js';
import { migratedSummaries } from './migrate.js';
import { unsavedGames } from './rescue.js';
import { Saver } from './saver.svelte.js';
import { STORE_VERSION, bucketOf, putSummary, storedEvents, type Reading } from './schema.js';
import { isSound, latestFirst, summarise, type Summary } from './summary.js';

export interface Listing {
  /** The most recently played first. */
  readonly games: readonly Summary[];
  /** The ids of games whose summaries cannot be read. */
  readonly unreadable: readonly string[];
  /** The ids of games that have moves which the store has refused. */
  readonly unsaved: readonly string[];
  /** Whether the store did not answer, so that only those are listed. */
  readonly unavailable: boolean;
}

const RECENT: number = 50;

/** The summaries that `find` reads from the store, brought up to date with the unsaved games that are `wanted`. */
async function list(
  find: (transaction: Reading) => Promise<Summary[]>,
  wanted: (summary: Summary) => boolean = () => true,
): Promise<Listing> {
  const ahead = await unsavedGames();
  const found = await read((transaction) => {
    const { version } = transaction.db;
    // A store that had no room for its upgrade lacks some of the indexes that `find` uses.
    return version < STORE_VERSION ? migratedSummaries(transaction, version) : find(transaction);
  }).catch(() => undefined);
  const savers = [...ahead.values()].filter(({ summary }) => wanted(summary));
  const games = savers.map(({ summary }) => summary);
  const unreadable: string[] = [];
  for (const summary of found ?? []) {
    if (ahead.has(summary.id)) continue;
    if (!isSound(summary)) unreadable.push(summary.id);
    else if (wanted(summary)) games.push(summary);
  }
  const refused = savers.filter(({ saved, trouble }) => !saved && trouble).map(({ summary }) => summary.id);
  return { games: latestFirst(games), unreadable, unsaved: refused, unavailable: !found };
}

/** Every game. The page can answer the player after each `atOnce` of them. */
export function listGames(atOnce: number = 5000): Promise<Listing> {
  return list(async (transaction) => {
    const batches: Summary[][] = [];
    for (let unread: IDBKeyRange | null | undefined = null; unread !== undefined;) {
      const batch: Summary[] = await transaction.objectStore('games').getAll(unread, atOnce);
      unread = batch.length === atOnce ? IDBKeyRange.lowerBound(batch[atOnce - 1].id, true) : undefined;
      batches.push(batch);
    }
    return batches.flat();
  });
}

async function findLatest(transaction: Reading, name: string, count: number): Promise<Summary[]> {
  const index = transaction.objectStore('games').index('latest');
  const since = (updated: number): IDBKeyRange => IDBKeyRange.bound([name, updated], [name, Infinity]);
  const latest = await index.openKeyCursor(since(0), 'prev');
  const earliest = count > 1 ? await latest?.advance(count - 1) : latest;
  return index.getAll(since(earliest?.key[1] ?? 0));
}

/** The games with this key that were played last, the latest first. */
export async function latestGames(name: string, count: number = RECENT): Promise<readonly Summary[]> {
  const wanted = ({ game }: Summary): boolean => game === name;
  return (await list((transaction) => findLatest(transaction, name, count), wanted)).games;
}

/** The key of each kind of game in the store, found by skipping from one to the next. */
async function storedKeys(transaction: Reading): Promise<string[]> {
  const keys: string[] = [];
  let cursor = await transaction.objectStore('games').index('latest').openKeyCursor();
  // An array sorts after every time.
  for (; cursor; cursor = await cursor.continue([cursor.key[0], []] as never)) keys.push(cursor.key[0]);
  return keys;
}

/** The latest games of each kind. It takes no longer in a large store. */
export function recentGames(): Promise<Listing> {
  return list(async (transaction) => {
    const keys = await storedKeys(transaction);
    return (await Promise.all(keys.map((key) => findLatest(transaction, key, RECENT)))).flat();
  });
}

/** The games played on a deal number, the most recent first. */
export async function gamesOfDeal(deal: number): Promise<readonly Summary[]> {
  const wanted = (summary: Summary): boolean => summary.deal === deal;
  return (await list((transaction) => transaction.objectStore('games').index('deal').getAll(deal), wanted)).games;
}

/** The games played as daily deals. */
export function dailyGames(): Promise<Listing> {
  const wanted = ({ daily }: Summary): boolean => daily !== undefined;
  return list((transaction) => transaction.objectStore('games').index('daily').getAll(), wanted);
}

export async function gamesInBucket(bucket: number): Promise<readonly Summary[]> {
  const wanted = ({ attempt }: Summary): boolean => bucketOf(attempt) === bucket;
  return (await list((transaction) => transaction.objectStore('games').index('bucket').getAll(bucket), wanted)).games;
}

function replay(summary: Summary, events: readonly unknown[], games: readonly AnyRules[]): Saver {
  const label = v.safeParse(LABEL, summary);
  if (!label.success || summary.length !== events.length) {
    throw new PatienceError('bad-syntax', 'part of it is missing');
  }
  const game = replayEventsAmong(games, events);
  return new Saver(summarise(label.output, game), game, events.length);
}

/** Lets lists know, so that they do not offer the game. If the store is full, they find out another time. */
async function noteDamage({ id, damaged: noted = false }: Summary, damaged: boolean): Promise<void> {
  if (damaged === noted) return;
  await write(async (transaction) => {
    const summary = await transaction.objectStore('games').get(id);
    if (summary) putSummary(transaction, { ...summary, damaged });
  }).catch(() => undefined);
}

/**
 * A game with the means to go on saving it, or `undefined` if there is none with this id.
 * @throws PatienceError if it is damaged or unknown, and the browser's own error if the store or its rules cannot be had.
 */
export async function loadGame(id: string): Promise<Saver | undefined> {
  const ahead = (await unsavedGames()).get(id);
  if (ahead && !ahead.saved) return ahead;
  const [summary, events] = await read((transaction) =>
    Promise.all([transaction.objectStore('games').get(id), storedEvents(transaction, id)]),
  );
  if (!summary) return undefined;
  // A game whose rules cannot be had is not damaged, so this comes before the part that notes damage.
  const games = await gamesNeededBy(events);
  let saver: Saver | undefined;
  try {
    saver = replay(summary, events, games);
    // Its notes may be on their way to the store, while another tab has added moves.
    if (ahead) saver.note(ahead.summary);
    return saver;
  } finally {
    await noteDamage(summary, !saver);
  }
}
