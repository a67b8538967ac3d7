// The connection to IndexedDB, through which every transaction goes.
import { nextTask } from '$lib/next-task.js';
import { openDB, type IDBPDatabase } from 'idb';
import { migrateStore } from './migrate.js';
import type { Reading, Schema, Stores, Writing } from './schema.js';

type Connection = IDBPDatabase<Schema>;

const STORES: Stores = ['games', 'events', 'study', 'results'];
/** What browsers throw once they have closed a connection under the page, or lost the process behind it. */
const DEAD_CONNECTION: readonly unknown[] = ['InvalidStateError', 'UnknownError'];

let opened: Promise<Connection> | undefined;

async function open(): Promise<Connection> {
  const connection = await openDB<Schema>('patience', 4, {
    upgrade(created, oldVersion, _, transaction) {
      // The failure to open is the one that is reported.
      transaction.done.catch(() => undefined);
      if (oldVersion === 0) {
        const games = created.createObjectStore('games', { keyPath: 'id' });
        games.createIndex('latest', ['game', 'updated']);
        games.createIndex('deal', 'deal');
        games.createIndex('attempt', 'attempt');
        created.createObjectStore('events');
      }
      if (oldVersion < 2) created.createObjectStore('study');
      if (oldVersion < 4) {
        transaction.objectStore('games').createIndex('daily', 'daily');
        transaction.objectStore('games').createIndex('bucket', 'bucket');
        created.createObjectStore('results', { keyPath: 'bucket' });
      }
      // A failure leaves the whole store as it was, for another try.
      if (oldVersion > 0) migrateStore(transaction, oldVersion).catch(() => transaction.error ?? transaction.abort());
    },
    // A later release in another tab must be able to upgrade the store.
    blocking: () => connection.close(),
  });
  return connection;
}

/** Runs some work on the connection, and once more on a new one if that has died. */
async function connected<Result>(work: (connection: Connection) => Promise<Result>, retry = true): Promise<Result> {
  const opening = (opened ??= open());
  let connection: Connection | undefined;
  try {
    return await work((connection = await opening));
  } catch (error) {
    const dead = DEAD_CONNECTION.includes((error as Error | null)?.name);
    if (opened === opening && (dead || !connection)) opened = undefined;
    if (dead) connection?.close();
    if (dead && retry) return connected(work, false);
    throw error;
  }
}

export function read<Result>(work: (transaction: Reading) => Promise<Result>): Promise<Result> {
  return connected(async (connection) => {
    const transaction = connection.transaction(STORES);
    return (await Promise.all([work(transaction), transaction.done]))[0];
  });
}

/** Runs some work in one transaction: all of it is stored, or none. */
export function write<Result>(work: (transaction: Writing) => Promise<Result>): Promise<Result> {
  return connected(async (connection) => {
    const transaction = connection.transaction(STORES, 'readwrite');
    const working = work(transaction).catch((error: unknown) => {
      // When the browser aborts, as for a full disk, it is the transaction that has the cause and not its requests.
      if (transaction.error) throw transaction.error;
      transaction.abort();
      throw error;
    });
    const done = transaction.done.catch(async (error: unknown) => {
      // After a failed request, the transaction has the cause only once it has aborted.
      await nextTask();
      throw transaction.error ?? error;
    });
    return (await Promise.all([working, done]))[0];
  });
}
