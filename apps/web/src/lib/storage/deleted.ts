// The ids of games that the player has deleted, so that a tab can tell those from games that the browser has lost.
// They are in localStorage because deleting must work when the store has no room for anything more.
import * as v from 'valibot';
import { readLocal, writeLocal } from './local.js';

export function wasDeleted(id: string): boolean {
  return readLocal(`deleted.${id}`, v.boolean()) ?? false;
}

export function setDeleted(id: string, deleted: boolean): void {
  writeLocal(`deleted.${id}`, deleted || undefined);
}
