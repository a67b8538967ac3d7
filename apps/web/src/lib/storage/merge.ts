import { eventsOf, type Game } from '@patience/engine';
import { replayEvents } from '@patience/replay';
import { PatienceError } from '@patience/rules';
import * as v from 'valibot';
import { keysOf, putEvents, type Writing } from './database.js';
import { LABEL, isSound, newId, summarise, type Label } from './summary.js';

/** A game outside the store: its label and its whole log. */
const PACKED = v.object({ ...LABEL.entries, events: v.array(v.unknown()) });

export interface Unpacked {
  readonly label: Label;
  readonly game: Game;
}

export type Merged = 'added' | 'extended' | 'known';

export function pack(label: Partial<Label>, events: readonly unknown[]): object {
  const fields = Object.keys(LABEL.entries) as (keyof Label)[];
  return { ...Object.fromEntries(fields.map((field) => [field, label[field]])), events };
}

/** Checks a packed game by playing it. @throws PatienceError for anything malformed or illegal. */
export function unpack(data: unknown): Unpacked {
  const { success, output, issues } = v.safeParse(PACKED, data);
  if (!success) throw new PatienceError('bad-syntax', `its "${v.getDotPath(issues[0]) ?? 'id'}" is missing or wrong`);
  const { events, ...label } = output;
  return { label, game: replayEvents(events) };
}

/** Whether two logs are the same as far as the shorter one goes. */
function agree(one: readonly unknown[], other: readonly unknown[]): boolean {
  return JSON.stringify(one.slice(0, other.length)) === JSON.stringify(other.slice(0, one.length));
}

/** Adds a game to the store without doubling or overwriting any: a log that has diverged becomes a copy. */
export async function merge(transaction: Writing, { label, game }: Unpacked): Promise<Merged> {
  const games = transaction.objectStore('games');
  const events = eventsOf(game);
  let shorter: { id: string; length: number } | undefined;
  for (const copy of await games.index('attempt').getAll(label.attempt)) {
    const stored = (await transaction.objectStore('events').getAll(keysOf(copy.id))).flat();
    if (!isSound(copy) || stored.length !== copy.length || !agree(stored, events)) continue;
    if (stored.length >= events.length) return 'known';
    shorter = copy;
  }
  const id = shorter?.id ?? ((await games.count(label.id)) > 0 ? newId() : label.id);
  await putEvents(transaction, summarise({ ...label, id }, game), events.slice(shorter?.length));
  return shorter ? 'extended' : 'added';
}

/** Merges several games. Each waits on the store a few times, so those that cannot affect each other wait together. */
export function mergeAll(transaction: Writing, games: readonly Unpacked[]): Promise<Merged[]> {
  const last = new Map<string, Promise<Merged>>();
  return Promise.all(
    games.map((game) => {
      const { id, attempt } = game.label;
      const merging = Promise.all([last.get(id), last.get(attempt)]).then(() => merge(transaction, game));
      last.set(id, merging).set(attempt, merging);
      return merging;
    }),
  );
}
