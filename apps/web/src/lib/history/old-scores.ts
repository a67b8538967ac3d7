// Earlier releases noted no scores in a game's summary, so they are worked out from its log, once.
import { write } from '$lib/storage/database.js';
import { batchesOf } from '$lib/storage/export-file.js';
import { loadGame } from '$lib/storage/games.js';
import { withNotes } from '$lib/storage/label.js';
import { putSummary, type Writing } from '$lib/storage/schema.js';
import type { Summary } from '$lib/storage/summary.js';

/** A game that has been played on meanwhile has its scores already. */
async function store(transaction: Writing, replayed: Summary): Promise<void> {
  const stored = await transaction.objectStore('games').get(replayed.id);
  if (stored?.length === replayed.length) putSummary(transaction, withNotes(replayed, stored));
}

/** Scores games a batch at a time, so that the page and the store stay free. @throws if the store refuses them. */
export async function scoreOldGames(ids: readonly string[], signal?: AbortSignal): Promise<void> {
  for (const batch of batchesOf(ids, 25)) {
    signal?.throwIfAborted();
    const savers = await Promise.all(batch.map((id) => loadGame(id).catch(() => undefined)));
    await write((transaction) => Promise.all(savers.map((saver) => saver && store(transaction, saver.summary))));
  }
}
