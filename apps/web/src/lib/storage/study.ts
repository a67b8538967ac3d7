// What a player adds to the replay of a stored game. Edits are only ever added, so tabs and imports merge them by id.
import * as v from 'valibot';
import { database, keysOf, write } from './database.js';

/** The replay page defines the other fields, which must be JSON, and checks them when it reads them. */
export const STUDY_EDIT = v.looseObject({ id: v.string(), time: v.pipe(v.number(), v.finite()) });

export type StudyEdit = v.InferOutput<typeof STUDY_EDIT>;

/** A game's edits in the order of their times, and then of their ids. */
export async function readStudy(gameId: string): Promise<StudyEdit[]> {
  const edits = await (await database()).getAll('study', keysOf(gameId));
  return edits.filter((edit) => v.is(STUDY_EDIT, edit)).sort((a, b) => a.time - b.time);
}

/** @throws if the game is not in the store, as after deleting it, or if the store is full or unavailable. */
export function addToStudy(gameId: string, edit: StudyEdit): Promise<void> {
  return write(async (transaction) => {
    if (!(await transaction.objectStore('games').count(gameId))) throw new Error('the game is not stored');
    await transaction.objectStore('study').put(edit, [gameId, edit.id]);
  });
}
