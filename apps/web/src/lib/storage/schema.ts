import type { GameEvent } from '@patience/engine';
import { unwrap, type DBSchema, type IDBPTransaction } from 'idb';
import * as v from 'valibot';
import type { Summary } from './summary.js';

export const STORE_VERSION: number = 4;

/**
 * Games are spread over a few buckets, and each bucket's results are cached. A change to a game drops the results of
 * its bucket alone, so the statistics stay quick in a large store.
 */
export const BUCKETS: readonly number[] = [...Array(32).keys()];

/** The replay page defines the other fields, which must be JSON, and checks them when it reads them. */
export const STUDY_EDIT = v.looseObject({ id: v.string(), time: v.pipe(v.number(), v.finite()) });

export type StudyEdit = v.InferOutput<typeof STUDY_EDIT>;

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

type Stores = ('games' | 'events' | 'study' | 'results')[];
export type Reading = IDBPTransaction<Schema, Stores>;
export type Writing = IDBPTransaction<Schema, Stores, 'readwrite' | 'versionchange'>;
export type Upgrading = IDBPTransaction<Schema, Stores, 'versionchange'>;

/** The keys of one game's events, or of its study. An array sorts after every number and string. */
export function keysOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

/** A game's log as it lies in the store, unchecked. */
export async function storedEvents(transaction: Reading | Writing, id: string): Promise<unknown[]> {
  return (await transaction.objectStore('events').getAll(keysOf(id))).flat();
}

/** The copies of an attempt share one result, and so one bucket. Stored summaries depend on this hash. */
export function bucketOf(attempt: string): number {
  let hash = 0;
  for (let at = 0; at < attempt.length; at++) hash = (hash * 31 + attempt.charCodeAt(at)) % 65_521;
  return hash % BUCKETS.length;
}

/** The buckets whose results each transaction has dropped. An import changes hundreds of games in one. */
const dropped: WeakMap<Writing, Set<number>> = new WeakMap();

/**
 * Every change to a summary goes through here, so that no cached result outlives it. Its request is not waited for,
 * which makes an import quicker: if it fails, so does the transaction.
 */
export function putSummary(transaction: Writing, summary: Summary): void {
  const bucket = bucketOf(summary.attempt);
  unwrap(transaction.objectStore('games')).put({ ...summary, bucket });
  const buckets = dropped.get(transaction) ?? new Set();
  if (!buckets.has(bucket)) unwrap(transaction.objectStore('results')).delete(bucket);
  dropped.set(transaction, buckets.add(bucket));
}

/** Stores the end of a log with the summary that it leads to. */
export function putEvents(transaction: Writing, summary: Summary, events: readonly GameEvent[]): void {
  unwrap(transaction.objectStore('events')).add(events, [summary.id, summary.length - events.length]);
  putSummary(transaction, summary);
}
