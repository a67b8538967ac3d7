import { addDeleted } from '$lib/history/deleted-results.js';
import { orRefusal } from '$lib/or-refusal.js';
import { addOwnGame } from '$lib/storage/own-games.js';
import { importPuzzles } from '$lib/puzzles/backup.js';
import { settings } from '$lib/settings.svelte.js';
import { GAMES, PatienceError, defineGame, type GameDefinition } from '@patience/rules';
import { write } from '$lib/storage/database.js';
import { FORMAT, VERSION, batchesOf, isExport } from '$lib/storage/export-file.js';
import { listGames } from '$lib/storage/games.js';
import { merge, type Merged } from '$lib/storage/merge.js';
import { asGivenUp, impliedLosses } from '$lib/storage/migrate.js';
import { unpack, type Unpacked } from '$lib/storage/packed.js';
import { putEvents, type Writing } from '$lib/storage/schema.js';
import { announceChange } from '$lib/storage/tabs.js';
import { putStudy } from '$lib/storage/study.js';
import type { Summary } from '$lib/storage/summary.js';

const MAX_BYTES: number = 500 * 2 ** 20;
const NOT_AN_EXPORT: string = 'this is not a Patience export; open a single game on the Replay page';

export interface Imported extends Record<Merged['outcome'], number> {
  /** How many games of the player's own making were new here. */
  ownGames: number;
  /** How many puzzles' results and own mistakes were. */
  puzzles: number;
  /** Whether the file's settings were imported or this browser's were kept, if the two differ. */
  settings?: 'imported' | 'kept';
  /** The lines that hold no playable game. */
  readonly damaged: { readonly line: number; readonly reason: string }[];
}

interface Line {
  readonly text: string;
  readonly number: number;
}

/** One export's header, the number of that line, and the lines of its games. A file may hold several, end to end. */
interface Part {
  readonly header: { version: number; settings?: unknown; ownGames?: unknown; puzzles?: unknown; deleted?: unknown };
  readonly number: number;
  readonly lines: Line[];
}

function readHeader(line: string): Part['header'] {
  let header: { format?: unknown; version?: unknown } = {};
  try {
    header = Object(JSON.parse(line));
  } catch {
    // Reported below, like any other file that is not an export.
  }
  if (header.format !== FORMAT) throw new PatienceError('bad-syntax', NOT_AN_EXPORT);
  const version = Number(header.version);
  if (version !== 1 && version !== VERSION) throw new PatienceError('bad-syntax', 'this export needs a newer Patience');
  return { ...header, version };
}

function readParts(text: string): Part[] {
  const parts: Part[] = [];
  // An export that has lost its last line break has the next one's header on the same line.
  const beforeHeader = new RegExp(`(?={"format":"${FORMAT}")`);
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    for (const piece of line.split(beforeHeader).map((each) => each.trim())) {
      if (piece === '') continue;
      const [part, number] = [parts.at(-1), index + 1];
      if (part && !isExport(piece)) part.lines.push({ text: piece, number });
      else parts.push({ header: readHeader(piece), number, lines: [] });
    }
  }
  if (parts.length === 0) throw new PatienceError('bad-syntax', NOT_AN_EXPORT);
  return parts;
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

function unpackLines(lines: readonly Line[], damaged: Imported['damaged']): Unpacked[] {
  return lines.flatMap(({ text, number }) => {
    try {
      // The game itself is let go at once: it holds every position, and a batch of those keeps the collector busy.
      const { summary, events, study } = unpack(JSON.parse(text), GAMES);
      return [{ summary, events, study }];
    } catch (error) {
      const reason = error instanceof PatienceError ? error.message : 'it is cut off, or is not JSON';
      damaged.push({ line: number, reason });
      return [];
    }
  });
}

/** The batches of a file of version 1. A game that is not won comes last, since its result depends on the others. */
function* withImpliedLosses(batches: Iterable<Unpacked[]>): Generator<Unpacked[]> {
  const summaries: Summary[] = [];
  const heldBack: Unpacked[] = [];
  for (const games of batches) {
    summaries.push(...games.map(({ summary }) => summary));
    heldBack.push(...games.filter(({ summary }) => !summary.win));
    yield games.filter(({ summary }) => summary.win);
  }
  const lost = new Set(impliedLosses(summaries));
  yield* batchesOf(
    heldBack.map((game) => (lost.has(game.summary) ? { ...game, summary: asGivenUp(game.summary) } : game)),
  );
}

/** Adds a game of which the store has no copy. If its id is taken after all, the transaction fails. */
async function add(transaction: Writing, { summary, events, study }: Unpacked): Promise<Merged> {
  putEvents(transaction, summary, events);
  if (study?.length) await putStudy(transaction, summary.id, study);
  return { outcome: 'added', summary };
}

/**
 * Merges several games. Each waits on the store a few times, so those that cannot affect each other wait together.
 * @param fresh Those that are known to be new, which spares looking for their copies.
 */
function mergeAll(transaction: Writing, games: readonly Unpacked[], fresh?: ReadonlySet<Unpacked>): Promise<Merged[]> {
  const last = new Map<string, Promise<Merged>>();
  return Promise.all(
    games.map((game) => {
      const { id, attempt } = game.summary;
      const merging = fresh?.has(game)
        ? add(transaction, game)
        : Promise.all([last.get(id), last.get(attempt)]).then(() => merge(transaction, game));
      last.set(id, merging).set(attempt, merging);
      return merging;
    }),
  );
}

/** @param taken The ids and attempts that are in the store or on their way there. These games' are added to it. */
function store(games: readonly Unpacked[], taken: Set<string>): Promise<Merged[]> {
  const fresh = new Set<Unpacked>();
  for (const game of games) {
    const { id, attempt } = game.summary;
    if (!taken.has(id) && !taken.has(attempt)) fresh.add(game);
    taken.add(id).add(attempt);
  }
  // Another tab may have stored one of them since `taken` was read.
  return write((transaction) => mergeAll(transaction, games, fresh)).catch(() =>
    write((transaction) => mergeAll(transaction, games)),
  );
}

/**
 * Adds an export's games to the store. Importing a file again, or after an interruption, doubles nothing.
 * @throws PatienceError for a file that is not an export, and the browser's own error if the store fails.
 */
export async function importAll(file: Blob, onprogress?: (share: number) => void): Promise<Imported> {
  if (file.size > MAX_BYTES) throw new PatienceError('too-large', `an export holds at most ${MAX_BYTES / 2 ** 20} MB`);
  const parts = readParts(await readText(file));
  const imported: Imported = { added: 0, extended: 0, known: 0, ownGames: 0, puzzles: 0, damaged: [] };
  for (const { header, number } of parts) {
    imported.settings ??= settings.adopt(header.settings);
    for (const definition of [header.ownGames ?? []].flat()) {
      const rules = orRefusal(() => defineGame(definition as GameDefinition));
      if (rules instanceof Error)
        imported.damaged.push({ line: number, reason: `in a game of your own, ${rules.message}` });
      else if (addOwnGame(rules) !== 'known') imported.ownGames++;
    }
  }

  const { games: here, unreadable } = await listGames();
  const taken = new Set([...here.flatMap(({ id, attempt }) => [id, attempt]), ...unreadable]);
  const total = parts.reduce((sum, { lines }) => sum + lines.length, 0);
  let steps = 0;
  // Each game is first checked and then stored.
  const advance = (games: number): void => onprogress?.((steps += games) / (2 * total));
  function* check(lines: readonly Line[]): Generator<Unpacked[]> {
    for (const batch of batchesOf(lines)) {
      advance(batch.length);
      yield unpackLines(batch, imported.damaged);
    }
  }
  async function storeBatches(batches: Iterable<Unpacked[]>): Promise<void> {
    for (const games of batches) {
      for (const { outcome } of await store(games, taken)) imported[outcome]++;
      advance(games.length);
    }
  }
  for (const { header, lines } of parts) {
    const batches = header.version === 1 ? withImpliedLosses(check(lines)) : check(lines);
    // Two take turns, so that one batch is checked while the other is being written.
    await Promise.all([storeBatches(batches), storeBatches(batches)]);
    imported.puzzles += importPuzzles(header.puzzles);
    addDeleted(header.deleted);
  }
  announceChange({});
  return imported;
}
