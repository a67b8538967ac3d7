import { storedDeleted } from '$lib/history/deleted-results.js';
import { storedDefinitions } from '$lib/storage/own-games.js';
import { exportPuzzles } from '$lib/puzzles/backup.js';
import { settings } from '$lib/settings.svelte.js';
import { eventsOf } from '@patience/engine';
import { read } from '$lib/storage/database.js';
import { FORMAT, VERSION, batchesOf } from '$lib/storage/export-file.js';
import { listGames } from '$lib/storage/games.js';
import { pack } from '$lib/storage/packed.js';
import { unsavedGames } from '$lib/storage/rescue.js';
import { withNotes } from '$lib/storage/label.js';
import type { Saver } from '$lib/storage/saver.svelte.js';
import { storedEvents, type Reading } from '$lib/storage/schema.js';
import { storedStudy } from '$lib/storage/study.js';
import { isListed, type Summary } from '$lib/storage/summary.js';

export interface Exported {
  /** The header, and then one line for each game. */
  readonly lines: string[];
  /** Whether the store did not answer, so that these are only the games which it never took. */
  readonly partial: boolean;
}

const lineOf = (value: object): string => `${JSON.stringify(value)}\n`;

/** @param listed Its summary in the history. In a store that awaits its upgrade, only that says if it was given up. */
async function packStored(transaction: Reading, id: string, listed?: Summary, ahead?: Saver): Promise<object[]> {
  const [summary, events, study] = await Promise.all([
    ahead?.summary ?? transaction.objectStore('games').get(id),
    ahead ? eventsOf(ahead.game) : storedEvents(transaction, id),
    storedStudy(transaction, id),
  ]);
  return summary ? [pack(withNotes(summary, listed ?? {}), events, study)] : [];
}

/** The games that the history lists. Damaged games go in as they are, and so do those that the store had no room for. */
export async function exportAll(onprogress?: (share: number) => void): Promise<Exported> {
  const ahead = await unsavedGames();
  const { games, unreadable, unavailable } = await listGames();
  const listed = new Map(games.filter(isListed).map((summary) => [summary.id, summary]));
  const all = [...listed.keys(), ...unreadable];
  const lines = [
    lineOf({
      format: FORMAT,
      version: VERSION,
      settings: settings.current,
      ownGames: storedDefinitions(),
      puzzles: exportPuzzles(),
      deleted: storedDeleted(),
    }),
  ];
  if (unavailable) {
    const savers = all.flatMap((id) => ahead.get(id) ?? []);
    lines.push(...savers.map(({ summary, game }) => lineOf(pack(summary, eventsOf(game)))));
    return { lines, partial: true };
  }
  for (const ids of batchesOf(all)) {
    const packed = await read((transaction) =>
      Promise.all(ids.map((id) => packStored(transaction, id, listed.get(id), ahead.get(id)))),
    );
    lines.push(...packed.flat().map(lineOf));
    onprogress?.(lines.length / all.length);
  }
  return { lines, partial: false };
}
