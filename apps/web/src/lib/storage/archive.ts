// The export file: JSON Lines, so that a damaged line costs one game and no more.
import { addOwnGame, storedDefinitions } from '$lib/games/own-games.js';
import { exportPuzzles, importPuzzles } from '$lib/puzzles/backup.js';
import { settings } from '$lib/settings.svelte.js';
import { eventsOf } from '@patience/engine';
import { PatienceError, defineGame, type GameDefinition } from '@patience/rules';
import { read, write } from './database.js';
import { listGames } from './games.js';
import { withNotes } from './label.js';
import { mergeAll, pack, unpack, type Merged, type Unpacked } from './merge.js';
import { impliedLosses } from './migrate.js';
import { unsavedGames } from './rescue.js';
import type { Saver } from './saver.svelte.js';
import { storedEvents, type Reading } from './schema.js';
import { storedStudy } from './study.js';
import { isListed, summarise, type Summary } from './summary.js';

const FORMAT: string = 'patience-export';
const VERSION: number = 2;
const MAX_BYTES: number = 500 * 2 ** 20;
/** Games to a transaction: enough to spread its cost, and few enough to keep the page responsive. */
const BATCH: number = 25;

export interface Imported extends Record<Merged['outcome'], number> {
  /** How many games of the player's own making were new here. */
  ownGames: number;
  /** How many puzzles' results and own mistakes were. */
  puzzles: number;
  /** The lines that hold no playable game. */
  readonly damaged: { readonly line: number; readonly reason: string }[];
}

export interface Exported {
  /** The header, and then one line for each game. */
  readonly lines: string[];
  /** Whether the store did not answer, so that these are only the games which it never took. */
  readonly partial: boolean;
}

const lineOf = (value: object): string => `${JSON.stringify(value)}\n`;

function* batchesOf<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let from = 0; from < items.length; from += BATCH) yield items.slice(from, from + BATCH);
}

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

/** Whether a text opens as an export does. */
export function isExport(text: string): boolean {
  return new RegExp(`^\\s*{\\s*"format"\\s*:\\s*"${FORMAT}"`).test(text);
}

function readHeader(line: string = ''): { version: number; settings?: unknown; ownGames?: unknown; puzzles?: unknown } {
  let header: { format?: unknown; version?: unknown; settings?: unknown } = {};
  try {
    header = Object(JSON.parse(line));
  } catch {
    // Reported below, like any other file that is not an export.
  }
  if (header.format !== FORMAT) {
    throw new PatienceError('bad-syntax', 'this is not a Patience export; open a single game on the Replay page');
  }
  const version = Number(header.version);
  if (version !== 1 && version !== VERSION) throw new PatienceError('bad-syntax', 'this export needs a newer Patience');
  return { ...header, version };
}

async function readText(file: Blob): Promise<string> {
  const bytes = await file.arrayBuffer();
  try {
    // As a stream, so that a file which is cut off inside a character loses only its last game.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw new PatienceError('bad-syntax', 'this file is not UTF-8 text; if it is an export, save it as UTF-8');
  }
}

/** Records the losses that a file of version 1 implies, except on games that have been played further here. */
function recordImpliedLosses(inFile: readonly Summary[]): Promise<unknown> {
  return write((transaction) => {
    const games = transaction.objectStore('games');
    return Promise.all(
      impliedLosses(inFile).map(async ({ id, length, updated }) => {
        const stored = await games.get(id);
        if (stored?.length === length) await games.put(withNotes(stored, { gaveUpAt: updated }));
      }),
    );
  });
}

/**
 * Adds an export's games to the store. Importing a file again, or after an interruption, doubles nothing.
 * @throws PatienceError for a file that is not an export, and the browser's own error if the store fails.
 */
export async function importAll(file: Blob, onprogress?: (share: number) => void): Promise<Imported> {
  if (file.size > MAX_BYTES) throw new PatienceError('too-large', `an export holds at most ${MAX_BYTES / 2 ** 20} MB`);
  const all = (await readText(file)).split(/\r\n?|\n/).map((text, index) => ({ text, number: index + 1 }));
  const [header, ...lines] = all.filter(({ text }) => text.trim() !== '');
  const { version, settings: chosen, ownGames, puzzles } = readHeader(header?.text);
  settings.adopt(chosen);

  const inFile: Summary[] = [];
  const imported: Imported = { added: 0, extended: 0, known: 0, ownGames: 0, puzzles: 0, damaged: [] };
  for (const definition of [ownGames ?? []].flat()) {
    try {
      if (addOwnGame(defineGame(definition as GameDefinition)) !== 'known') imported.ownGames++;
    } catch (error) {
      imported.damaged.push({ line: header.number, reason: `in a game of your own, ${(error as Error).message}` });
    }
  }
  for (const batch of batchesOf(lines)) {
    const games = batch.flatMap(({ text, number }): Unpacked[] => {
      try {
        return [unpack(JSON.parse(text))];
      } catch (error) {
        const reason = error instanceof PatienceError ? error.message : 'it is cut off, or is not JSON';
        imported.damaged.push({ line: number, reason });
        return [];
      }
    });
    const merged = await write((transaction) => mergeAll(transaction, games));
    for (const [index, { outcome, summary }] of merged.entries()) {
      imported[outcome]++;
      const { label, game } = games[index];
      if (version === 1) inFile.push(outcome === 'added' ? summary : summarise({ ...label, id: summary.id }, game));
    }
    onprogress?.(batch[0].number / all.length);
  }
  if (version === 1) await recordImpliedLosses(inFile);
  imported.puzzles = importPuzzles(puzzles);
  return imported;
}
