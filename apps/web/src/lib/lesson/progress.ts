// It is kept apart from the settings, because an export's settings are taken only where none have been stored.
import { readLocal, writeLocal } from '$lib/storage/local.js';
import * as v from 'valibot';

/** How many of the lesson's steps are behind the player, or `done`. Nothing is stored until it has been shown. */
export type Progress = number | 'done';

export function lessonProgress(): Progress | undefined {
  return readLocal('lesson', v.union([v.number(), v.literal('done')]));
}

export function saveProgress(progress: Progress): void {
  writeLocal('lesson', progress);
}
