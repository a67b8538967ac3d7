import { nextTask } from '$lib/next-task.js';
import { eventsOf, type AnyGame } from '@patience/engine';
import { createSubscriber } from 'svelte/reactivity';
import { write } from './database.js';
import { setDeleted, wasDeleted } from './deleted.js';
import { newId, newLabel, withNotes, type Label } from './label.js';
import { writeLocal } from './local.js';
import { merge } from './merge.js';
import { pack } from './packed.js';
import { putEvents, putSummary, type Writing } from './schema.js';
import { isListed, summarise, withResult, type Summary } from './summary.js';
import { RESCUED, announceChange } from './tabs.js';
import { troubleOf, type Trouble } from './trouble.svelte.js';

/** The games that have changes which are not in the store yet. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
export const unsaved: Set<Saver> = new Set();

/**
 * Writes a game whose first `from` events were stored before.
 * @returns The summary as stored, or `undefined` if the game has been deleted.
 */
async function writeGame(
  transaction: Writing,
  mine: Summary,
  game: AnyGame,
  from: number,
): Promise<Summary | undefined> {
  const stored = await transaction.objectStore('games').get(mine.id);
  if (!stored) {
    if (wasDeleted(mine.id)) return undefined;
    // It is new, or the browser has emptied the store.
    putEvents(transaction, mine, eventsOf(game));
    return mine;
  }
  if (from === mine.length) {
    const noted = withNotes(stored, mine);
    if (noted !== stored) putSummary(transaction, noted);
    return noted;
  }
  if (stored.length === from) {
    const summary = withNotes(mine, stored);
    putEvents(transaction, summary, eventsOf(game, from));
    return summary;
  }
  // Another tab has written to the game. Unless those were these very events, this tab goes on with a copy.
  const { summary } = await merge(transaction, { summary: mine, events: eventsOf(game) });
  if (summary.length === mine.length) return summary;
  const copy = { ...mine, id: newId() };
  putEvents(transaction, copy, eventsOf(game));
  return copy;
}

/**
 * Keeps one game in the store as it grows. A failed write is tried again with the next event.
 *
 * Its fields are plain, and its getters reactive. In an effect's teardown, which is where the clock is saved, Svelte
 * gives the earlier value of a `$state` field, and saving that would lose the last move.
 */
export class Saver {
  game: AnyGame;
  /** The name of its rescue copy, if it has one. */
  rescueCopy: string | undefined;
  #summary: Summary;
  #stored: number;
  #trouble: Trouble | 'deleted' | undefined;
  /** Whether anything has changed since the last write began. */
  #changed: boolean = false;
  #writing: Promise<void> | undefined;
  #redraw: (() => void) | undefined;
  readonly #track: () => void = createSubscriber((update) => void (this.#redraw = update));

  /** @param stored How many of the game's events are in the store. */
  constructor(summary: Summary, game: AnyGame, stored: number) {
    this.#summary = withResult(summary);
    this.game = game;
    this.#stored = stored;
  }

  /** Starts to save a game that the store has not seen. */
  static begin(game: AnyGame, label: Partial<Label>): Saver {
    const saver = new Saver(summarise(newLabel(label), game), game, 0);
    void saver.flush();
    return saver;
  }

  get summary(): Summary {
    this.#track();
    return this.#summary;
  }

  /** Whether every event is in the store. */
  get saved(): boolean {
    this.#track();
    return this.#stored === this.#summary.length;
  }

  /** Why the game is not being saved. */
  get trouble(): Trouble | 'deleted' | undefined {
    this.#track();
    return this.#trouble;
  }

  /** Takes the game after a command and all that followed from it by itself, and when it was last played. */
  save(game: AnyGame, updated: number = Date.now()): Promise<void> {
    this.game = game;
    this.#show(withResult(summarise({ ...this.#summary, updated }, game)));
    return this.flush();
  }

  /** Adds to the game's label. While the store is failing, that waits for the next event or retry. */
  note(notes: Partial<Label>): void {
    const summary = withNotes(this.#summary, notes);
    if (summary === this.#summary) return;
    this.#show(summary);
    if (!this.#trouble) void this.flush();
    else if (this.#trouble !== 'deleted') unsaved.add(this);
  }

  /** Takes in notes that are stored already, or that another saver will store. */
  learn(notes: Partial<Label>): void {
    this.#show(withNotes(this.#summary, notes));
  }

  giveUp(): void {
    // The system's clock may have been put back since the last move.
    const now = Math.max(Date.now(), this.#summary.updated);
    this.note({ gaveUpAt: now, lostAt: now });
  }

  /** Writes what is not stored yet. It never rejects: see `trouble`. */
  flush(): Promise<void> {
    if (this.#trouble === 'deleted') return Promise.resolve();
    this.#changed = true;
    unsaved.add(this);
    return (this.#writing ??= nextTask().then(() => this.#drain()));
  }

  markFailed(error: unknown): void {
    if (this.#trouble !== 'deleted') this.#trouble = troubleOf(error);
    this.#redraw?.();
  }

  /** Stops saving a game that the player has deleted. */
  markDeleted(): void {
    this.#settle('deleted');
  }

  /** Stores a deleted game again, at the player's wish. */
  restore(): Promise<void> {
    setDeleted(this.#summary.id, false);
    [this.#stored, this.#trouble] = [0, undefined];
    return this.flush();
  }

  /** Leaves what is not stored yet in localStorage, which a page can write even as it closes. */
  rescue(): void {
    if (!isListed(this.#summary)) return;
    this.#dropRescueCopy();
    this.rescueCopy = `${RESCUED}${this.#summary.id}.${newId()}`;
    writeLocal(this.rescueCopy, { ...pack(this.#summary, eventsOf(this.game, this.#stored)), from: this.#stored });
  }

  async #drain(): Promise<void> {
    try {
      while (this.#changed && this.#trouble !== 'deleted') await this.#writeOnce();
      this.#settle(this.#trouble === 'deleted' ? 'deleted' : undefined);
    } catch (error) {
      this.markFailed(error);
    }
    this.#writing = undefined;
  }

  async #writeOnce(): Promise<void> {
    const [mine, game, from] = [this.#summary, this.game, this.#stored];
    this.#changed = false;
    const stored = await write((transaction) => writeGame(transaction, mine, game, from));
    if (!stored) return this.markDeleted();
    this.#stored = mine.length;
    this.#show(withNotes({ ...this.#summary, id: stored.id }, stored));
    announceChange({ id: stored.id, summary: stored });
  }

  /** Nothing is left to write. */
  #settle(trouble: 'deleted' | undefined): void {
    this.#trouble = trouble;
    unsaved.delete(this);
    this.#dropRescueCopy();
    this.#redraw?.();
  }

  #dropRescueCopy(): void {
    if (this.rescueCopy) writeLocal(this.rescueCopy);
    this.rescueCopy = undefined;
  }

  #show(summary: Summary): void {
    this.#summary = summary;
    this.#redraw?.();
  }
}
