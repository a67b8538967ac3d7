import type { GameEvent } from '@patience/engine';
import type { DBSchema, IDBPTransaction } from 'idb';
import type { StudyEdit } from './study.js';
import type { Summary } from './summary.js';

export interface Schema extends DBSchema {
  games: { key: string; value: Summary; indexes: { latest: [string, number]; deal: number; attempt: string } };
  /** Stretches of logs, each under its game's id and the index of its first event. They are only ever added. */
  events: { key: [string, number]; value: readonly GameEvent[] };
  /** Edits to replays, each under its game's id and its own. They are only ever added. */
  study: { key: [string, string]; value: StudyEdit };
}

export type Stores = ('games' | 'events' | 'study')[];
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

/** Stores the end of a log with the summary that it leads to. */
export async function putEvents(transaction: Writing, summary: Summary, events: readonly GameEvent[]): Promise<void> {
  await transaction.objectStore('events').add(events, [summary.id, summary.length - events.length]);
  await transaction.objectStore('games').put(summary);
}
