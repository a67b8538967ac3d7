// The export file: JSON Lines, so that a damaged line costs one game and no more.
import { settings } from '$lib/settings.svelte.js';
import { eventsOf } from '@patience/engine';
import { PatienceError } from '@patience/rules';
import { write } from './database.js';
import { listGames, rawGame } from './games.js';
import { mergeAll, pack, unpack, type Merged, type Unpacked } from './merge.js';
import { unsaved } from './saver.svelte.js';

const FORMAT: string = 'patience-export';
const VERSION: number = 1;
const MAX_BYTES: number = 500 * 2 ** 20;
/** Games to a transaction: enough to spread its cost, and few enough to keep the page responsive. */
const BATCH: number = 25;

export interface Imported extends Record<Merged, number> {
  /** The lines that hold no playable game. */
  readonly damaged: { readonly line: number; readonly reason: string }[];
}

const lineOf = (value: object): string => `${JSON.stringify(value)}\n`;

function* batchesOf<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let from = 0; from < items.length; from += BATCH) yield items.slice(from, from + BATCH);
}

/** The lines of an export. Damaged games go in as they are, and so do games that the store had no room for. */
export async function exportAll(onprogress?: (share: number) => void): Promise<string[]> {
  const { games, damaged } = await listGames();
  const waiting = [...unsaved].filter(({ summary }) => summary.begun);
  const lines = [
    lineOf({ format: FORMAT, version: VERSION, settings: settings.current }),
    ...waiting.map(({ summary, game }) => lineOf(pack(summary, eventsOf(game)))),
  ];
  for (const ids of batchesOf([...games.filter(({ begun }) => begun).map(({ id }) => id), ...damaged])) {
    for (const { summary, events } of await Promise.all(ids.map(rawGame))) {
      if (summary) lines.push(lineOf(pack(summary, events)));
    }
    onprogress?.(lines.length / games.length);
  }
  return lines;
}

/** Whether a text opens as an export does. */
export function isExport(text: string): boolean {
  return new RegExp(`^\\s*{\\s*"format"\\s*:\\s*"${FORMAT}"`).test(text);
}

function readHeader(line: string = ''): { settings?: unknown } {
  let header: { format?: unknown; version?: unknown; settings?: unknown } = {};
  try {
    header = Object(JSON.parse(line));
  } catch {
    // Reported below, like any other file that is not an export.
  }
  if (header.format !== FORMAT) {
    throw new PatienceError('bad-syntax', 'this is not a Patience export; open a single game on the Replay page');
  }
  if (Number(header.version) !== VERSION) throw new PatienceError('bad-syntax', 'this export needs a newer Patience');
  return header;
}

/**
 * Adds an export's games to the store. Importing a file again, or after an interruption, doubles nothing.
 * @throws PatienceError for a file that is not an export, and the browser's own error if the store fails.
 */
export async function importAll(file: Blob, onprogress?: (share: number) => void): Promise<Imported> {
  if (file.size > MAX_BYTES) throw new PatienceError('too-large', `an export holds at most ${MAX_BYTES / 2 ** 20} MB`);
  const all = (await file.text()).split(/\r\n?|\n/).map((text, index) => ({ text, number: index + 1 }));
  const [header, ...lines] = all.filter(({ text }) => text.trim() !== '');
  settings.adopt(readHeader(header?.text).settings);

  const imported: Imported = { added: 0, extended: 0, known: 0, damaged: [] };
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
    for (const merged of await write((transaction) => mergeAll(transaction, games))) imported[merged]++;
    onprogress?.(batch[0].number / all.length);
  }
  return imported;
}
