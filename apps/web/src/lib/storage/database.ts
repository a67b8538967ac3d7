import type { GameEvent } from '@patience/engine';
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { StudyEdit } from './study.js';
import type { Summary } from './summary.js';

interface Schema extends DBSchema {
  games: { key: string; value: Summary; indexes: { latest: [string, number]; deal: number; attempt: string } };
  /** Stretches of logs, each under its game's id and the index of its first event. They are only ever added. */
  events: { key: [string, number]; value: readonly GameEvent[] };
  /** Edits to replays, each under its game's id and its own. They are only ever added. */
  study: { key: [string, string]; value: StudyEdit };
}

export type Writing = IDBPTransaction<Schema, ['games', 'events', 'study'], 'readwrite'>;

let opened: Promise<IDBPDatabase<Schema>> | undefined;

async function open(): Promise<IDBPDatabase<Schema>> {
  const connection = await openDB<Schema>('patience', 2, {
    upgrade(created, oldVersion) {
      created.createObjectStore('study');
      if (oldVersion > 0) return;
      const games = created.createObjectStore('games', { keyPath: 'id' });
      games.createIndex('latest', ['game', 'updated']);
      games.createIndex('deal', 'deal');
      games.createIndex('attempt', 'attempt');
      created.createObjectStore('events');
    },
    // A later release in another tab must be able to upgrade the store.
    blocking() {
      connection.close();
      opened = undefined;
    },
    terminated: () => (opened = undefined),
  });
  return connection;
}

/** The open database. After a failure, the next call tries again. */
export function database(): Promise<IDBPDatabase<Schema>> {
  return (opened ??= open().catch((error: unknown) => {
    opened = undefined;
    throw error;
  }));
}

/** Runs some work in one transaction: all of it is stored, or none. */
export async function write<Result>(work: (transaction: Writing) => Promise<Result>): Promise<Result> {
  const transaction = (await database()).transaction(['games', 'events', 'study'], 'readwrite');
  const working = work(transaction).catch((error: unknown) => {
    // When the browser aborts, as for a full disk, it is the transaction that has the cause and not its requests.
    if (transaction.error) throw transaction.error;
    transaction.abort();
    throw error;
  });
  return (await Promise.all([working, transaction.done]))[0];
}

/** The keys of one game's events, or of its study. An array sorts after every number and string. */
export function keysOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

/** Stores the end of a log with the summary that it leads to. */
export async function putEvents(transaction: Writing, summary: Summary, events: readonly GameEvent[]): Promise<void> {
  await transaction.objectStore('events').add(events, [summary.id, summary.length - events.length]);
  await transaction.objectStore('games').put(summary);
}
