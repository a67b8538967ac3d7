import type { GameEvent } from '@patience/engine';
import { unwrap, type DBSchema, type IDBPTransaction } from 'idb';
import { bucketOf, dropResults } from './buckets.js';
import type { StudyEdit } from './study.js';
import type { Summary } from './summary.js';

export interface Schema extends DBSchema {
  games: {
    key: string;
    value: Summary & { readonly bucket: number };
    indexes: { latest: [string, number]; deal: number; daily: string; attempt: string; bucket: number };
  };
  /** Stretches of logs, each under its game's id and the index of its first event. They are only ever added. */
  events: { key: [string, number]; value: readonly GameEvent[] };
  /** Edits to replays, each under its game's id and its own. They are only ever added. */
  study: { key: [string, string]; value: StudyEdit };
  /** A cache of each bucket's results. */
  results: { key: number; value: unknown };
}

export type Stores = ('games' | 'events' | 'study' | 'results')[];
export type Reading = IDBPTransaction<Schema, Stores>;
export type Writing = IDBPTransaction<Schema, Stores, 'readwrite' | 'versionchange'>;

/** The keys of one game's events, or of its study. An array sorts after every number and string. */
export function keysOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

/** A game's log as it lies in the store, unchecked. */
export async function storedEvents(transaction: Reading | Writing, id: string): Promise<unknown[]> {
  return (await transaction.objectStore('events').getAll(keysOf(id))).flat();
}

/**
 * Every change to a summary goes through here, so that no cached result outlives it. Its request is not waited for,
 * which makes an import quicker: if it fails, so does the transaction.
 */
export function putSummary(transaction: Writing, summary: Summary): void {
  const bucket = bucketOf(summary.attempt);
  unwrap(transaction.objectStore('games')).put({ ...summary, bucket });
  dropResults(transaction, bucket);
}

/** Stores the end of a log with the summary that it leads to. */
export function putEvents(transaction: Writing, summary: Summary, events: readonly GameEvent[]): void {
  unwrap(transaction.objectStore('events')).add(events, [summary.id, summary.length - events.length]);
  putSummary(transaction, summary);
}
