// The connection to IndexedDB, through which every transaction goes.
import { nextTask } from '$lib/next-task.js';
import { openDB, type IDBPDatabase } from 'idb';
import { upgradeStore } from './migrate.js';
import { STORE_VERSION, type Reading, type Schema, type Writing } from './schema.js';
import { storeStatus, troubleOf } from './trouble.svelte.js';

type Connection = IDBPDatabase<Schema>;
type Job<Result> = (connection: Connection) => Promise<Result>;

const NAME: string = 'patience';
/** What browsers throw once they have closed a connection under the page, or lost the process behind it. */
const DEAD_CONNECTION: readonly unknown[] = ['InvalidStateError', 'UnknownError'];
/** An upgrade waits for every other tab to let go. A frozen tab never answers, and no event tells of that. */
const SLOW_MILLISECONDS: number = 3000;

let opened: Promise<Connection> | undefined;

/** Waits for some work and for its transaction. If either fails, nothing of the work is stored. */
async function committed<Result>(transaction: Writing, work: Promise<Result>): Promise<Result> {
  const working = work.catch((error: unknown) => {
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
}

async function open(): Promise<Connection> {
  const slow = setTimeout(() => (storeStatus.waiting = true), SLOW_MILLISECONDS);
  let upgradeFailure: Promise<unknown> | undefined;
  try {
    const connection = await openDB<Schema>(NAME, STORE_VERSION, {
      upgrade(_, from, __, transaction) {
        upgradeFailure = committed(transaction, upgradeStore(transaction, from)).catch((error: unknown) => error);
      },
      // A later release in another tab must be able to upgrade the store.
      blocking: () => connection.close(),
    });
    return connection;
  } catch (error) {
    // The request to open says only that the upgrade was aborted.
    throw (await upgradeFailure) ?? error;
  } finally {
    clearTimeout(slow);
    storeStatus.waiting = false;
  }
}

/** Runs a job on the connection, and once more on a new one if that has died. */
async function connected<Result>(job: Job<Result>, retry = true): Promise<Result> {
  const opening = (opened ??= open());
  let connection: Connection | undefined;
  try {
    return await job((connection = await opening));
  } catch (error) {
    const dead = DEAD_CONNECTION.includes((error as Error | null)?.name);
    if (opened === opening && (dead || !connection)) opened = undefined;
    if (dead) connection?.close();
    if (dead && retry) return connected(job, false);
    throw error;
  }
}

/** Runs a job that needs no room. If an earlier release's store cannot be upgraded, the job gets that store as it is. */
async function inAnyVersion<Result>(job: Job<Result>): Promise<Result> {
  try {
    const result = await connected(job);
    storeStatus.trouble = undefined;
    return result;
  } catch (error) {
    storeStatus.trouble = troubleOf(error);
    const connection = await openDB<Schema>(NAME, undefined, {
      // There is no store at all, and an empty one would pass for version 1.
      upgrade(_, __, ___, transaction) {
        transaction.done.catch(() => undefined);
        transaction.abort();
      },
    }).catch(() => undefined);
    try {
      if (!connection || connection.version >= STORE_VERSION) throw error;
      return await job(connection);
    } finally {
      connection?.close();
    }
  }
}

function changing<Result>(work: (transaction: Writing) => Promise<Result>): Job<Result> {
  return (connection) => {
    const transaction = connection.transaction([...connection.objectStoreNames], 'readwrite');
    return committed(transaction, work(transaction));
  };
}

/** The work may be given the store of an earlier version. */
export function read<Result>(work: (transaction: Reading) => Promise<Result>): Promise<Result> {
  return inAnyVersion(async (connection) => {
    const transaction = connection.transaction([...connection.objectStoreNames]);
    return (await Promise.all([work(transaction), transaction.done]))[0];
  });
}

/** Runs some work in one transaction: all of it is stored, or none. */
export function write<Result>(work: (transaction: Writing) => Promise<Result>): Promise<Result> {
  return connected(changing(work));
}

/** Like `write`, for work that only deletes. It may be given the store of an earlier version. */
export function remove(work: (transaction: Writing) => Promise<void>): Promise<void> {
  return inAnyVersion(changing(work));
}
