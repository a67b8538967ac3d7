import { eventsOf, type Game } from '@patience/engine';
import { replayEvents } from '@patience/replay';
import { PatienceError } from '@patience/rules';
import * as v from 'valibot';
import { LABEL, newId, withNotes, type Label } from './label.js';
import { putEvents, storedEvents, type Writing } from './schema.js';
import { STUDY_EDIT, putStudy, type StudyEdit } from './study.js';
import { isSound, summarise, type Summary } from './summary.js';

/** A game outside the store: its label, its whole log and its study. */
const PACKED = v.object({ ...LABEL.entries, events: v.array(v.unknown()), study: v.optional(v.array(STUDY_EDIT)) });

export interface Unpacked {
  readonly label: Label;
  readonly game: Game;
  readonly study?: readonly StudyEdit[];
}

export interface Merged {
  readonly outcome: 'added' | 'extended' | 'known';
  /** Of the stored game that now holds the log. */
  readonly summary: Summary;
}

/** The label's own fields, out of a summary that may be damaged. */
export function labelOf<Source extends Partial<Label>>(source: Source): Pick<Source, keyof Label> {
  const fields = Object.keys(LABEL.entries) as (keyof Label)[];
  return Object.fromEntries(fields.map((field) => [field, source[field]])) as Pick<Source, keyof Label>;
}

export function pack(label: Partial<Label>, events: readonly unknown[], study: readonly StudyEdit[] = []): object {
  return { ...labelOf(label), events, ...(study.length > 0 && { study }) };
}

/** Checks a packed game by playing it. @throws PatienceError for anything malformed or illegal. */
export function unpack(data: unknown): Unpacked {
  const { success, output, issues } = v.safeParse(PACKED, data);
  if (!success) throw new PatienceError('bad-syntax', `its "${v.getDotPath(issues[0]) ?? 'id'}" is missing or wrong`);
  const { events, study, ...label } = output;
  return { label, game: replayEvents(events), study };
}

/** Whether two logs are the same as far as the shorter one goes. */
function agree(one: readonly unknown[], other: readonly unknown[]): boolean {
  return JSON.stringify(one.slice(0, other.length)) === JSON.stringify(other.slice(0, one.length));
}

async function mergeLog(transaction: Writing, label: Label, game: Game): Promise<Merged> {
  const games = transaction.objectStore('games');
  const events = eventsOf(game);
  let shorter: Summary | undefined;
  for (const copy of await games.index('attempt').getAll(label.attempt)) {
    const stored = await storedEvents(transaction, copy.id);
    if (!isSound(copy) || stored.length !== copy.length || !agree(stored, events)) continue;
    if (stored.length >= events.length) {
      // An earlier stage of a game has nothing to say of a later one.
      const summary = stored.length > events.length ? copy : withNotes(copy, label);
      if (summary !== copy) await games.put(summary);
      return { outcome: 'known', summary };
    }
    shorter = copy;
  }
  const id = shorter?.id ?? ((await games.count(label.id)) > 0 ? newId() : label.id);
  const summary = summarise(withNotes({ ...label, id }, shorter ?? {}), game);
  await putEvents(transaction, summary, events.slice(shorter?.length));
  return { outcome: shorter ? 'extended' : 'added', summary };
}

/** Adds a game to the store without doubling or overwriting any: a log that has diverged becomes a copy. */
export async function merge(transaction: Writing, { label, game, study }: Unpacked): Promise<Merged> {
  const merged = await mergeLog(transaction, label, game);
  const edits = study?.length ? await putStudy(transaction, merged.summary.id, study) : 0;
  return edits > 0 && merged.outcome === 'known' ? { ...merged, outcome: 'extended' } : merged;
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
