import { storedDefinitions } from '$lib/games/own-games.js';
import { exportPuzzles } from '$lib/puzzles/backup.js';
import { settings } from '$lib/settings.svelte.js';
import { eventsOf } from '@patience/engine';
import { read } from './database.js';
import { FORMAT, VERSION, batchesOf } from './export-file.js';
import { listGames } from './games.js';
import { pack } from './packed.js';
import { unsavedGames } from './rescue.js';
import type { Saver } from './saver.svelte.js';
import { storedEvents, type Reading } from './schema.js';
import { storedStudy } from './study.js';
import { isListed } from './summary.js';

export interface Exported {
  /** The header, and then one line for each game. */
  readonly lines: string[];
  /** Whether the store did not answer, so that these are only the games which it never took. */
  readonly partial: boolean;
}

const lineOf = (value: object): string => `${JSON.stringify(value)}\n`;

async function packStored(transaction: Reading, id: string, ahead: Saver | undefined): Promise<object[]> {
  const [summary, events, study] = await Promise.all([
    ahead?.summary ?? transaction.objectStore('games').get(id),
    ahead ? eventsOf(ahead.game) : storedEvents(transaction, id),
    storedStudy(transaction, id),
  ]);
  return summary ? [pack(summary, events, study)] : [];
}

/** The games that the history lists. Damaged games go in as they are, and so do those that the store had no room for. */
export async function exportAll(onprogress?: (share: number) => void): Promise<Exported> {
  const ahead = await unsavedGames();
  const { games, unreadable, unavailable } = await listGames();
  const all = [...games.filter(isListed).map(({ id }) => id), ...unreadable];
  const lines = [
    lineOf({
      format: FORMAT,
      version: VERSION,
      settings: settings.current,
      ownGames: storedDefinitions(),
      puzzles: exportPuzzles(),
    }),
  ];
  if (unavailable) {
    const savers = all.flatMap((id) => ahead.get(id) ?? []);
    lines.push(...savers.map(({ summary, game }) => lineOf(pack(summary, eventsOf(game)))));
    return { lines, partial: true };
  }
  for (const ids of batchesOf(all)) {
    const packed = await read((transaction) =>
      Promise.all(ids.map((id) => packStored(transaction, id, ahead.get(id)))),
    );
    lines.push(...packed.flat().map(lineOf));
    onprogress?.(lines.length / all.length);
  }
  return { lines, partial: false };
}
