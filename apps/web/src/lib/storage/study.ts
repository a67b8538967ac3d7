// What a player adds to the replay of a stored game. Edits are only ever added, so tabs and imports merge them by id.
import * as v from 'valibot';
import { read, write } from './database.js';
import { STUDY_EDIT, keysOf, putSummary, type Reading, type StudyEdit, type Writing } from './schema.js';

export type { StudyEdit };

export async function storedStudy(transaction: Reading, gameId: string): Promise<StudyEdit[]> {
  // Version 1 had no study.
  if (transaction.db.version === 1) return [];
  const edits = await transaction.objectStore('study').getAll(keysOf(gameId));
  return edits.filter((edit) => v.is(STUDY_EDIT, edit)).sort((a, b) => a.time - b.time);
}

/** Stores the edits that a game does not have yet, and says how many those were. */
export async function putStudy(transaction: Writing, gameId: string, edits: readonly StudyEdit[]): Promise<number> {
  const study = transaction.objectStore('study');
  const summary = await transaction.objectStore('games').get(gameId);
  if (!summary) throw new Error('the game is not stored');
  if (!summary.studied) putSummary(transaction, { ...summary, studied: true });
  const known = new Set((await study.getAllKeys(keysOf(gameId))).map(([, id]) => id));
  const added = edits.filter(({ id }) => !known.has(id));
  await Promise.all(added.map((edit) => study.put(edit, [gameId, edit.id])));
  return added.length;
}

/** A game's edits in the order of their times, and then of their ids. */
export function readStudy(gameId: string): Promise<StudyEdit[]> {
  return read((transaction) => storedStudy(transaction, gameId));
}

/** @throws if the game is not in the store, as after deleting it, or if the store is full or unavailable. */
export async function addToStudy(gameId: string, edit: StudyEdit): Promise<void> {
  await write((transaction) => putStudy(transaction, gameId, [edit]));
}
