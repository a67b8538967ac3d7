// Changes to games that are not on the table.
import { isRefusal, perform } from '@patience/engine';
import { remove } from './database.js';
import { setDeleted } from './deleted.js';
import { loadGame } from './games.js';
import { discardUnsaved } from './rescue.js';
import { unsaved } from './saver.svelte.js';
import { keysOf } from './schema.js';
import { isUnaided } from './summary.js';
import { announceChange } from './tabs.js';

/** Notes help that was taken away from the table. That is not play, so the game keeps its place in the history. */
export async function markAssisted(id: string): Promise<void> {
  const saver = await loadGame(id);
  if (!saver || !isUnaided(saver.summary)) return;
  const marked = perform(saver.game, { type: 'assist' });
  if (!isRefusal(marked)) await saver.save(marked, saver.summary.updated);
}

/** A game that cannot be opened is left as it is. */
export async function giveUp(id: string): Promise<void> {
  (await loadGame(id).catch(() => undefined))?.giveUp();
}

/** Deletes a game with its study. It only removes, so it works in a full store. */
export async function deleteGame(id: string): Promise<void> {
  setDeleted(id, true);
  discardUnsaved(id);
  await remove(async (transaction) => {
    const bucket = (await transaction.objectStore('games').get(id))?.bucket;
    // A damaged summary cannot say which bucket it was counted in.
    const results = typeof bucket === 'number' ? bucket : IDBKeyRange.lowerBound(0);
    const keys = { games: id, events: keysOf(id), study: keysOf(id), results };
    await Promise.all(
      [...transaction.objectStoreNames].map((name) => transaction.objectStore(name).delete(keys[name])),
    );
  });
  announceChange({ id });
  // There may be room for these now.
  await Promise.all([...unsaved].map((saver) => saver.flush()));
}
