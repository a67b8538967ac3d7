import { nextTask } from '$lib/next-task.js';
import { eventsOf, type Game } from '@patience/engine';
import { putEvents, write } from './database.js';
import { newId, newLabel, summarise, type Origin, type Summary } from './summary.js';

/** The games that have events which are not in the store yet. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
export const unsaved: Set<Saver> = new Set();

/** Carries the id of each game that a tab has saved to the other tabs. */
export const savedElsewhere: BroadcastChannel = new BroadcastChannel('patience.saved');

/** Keeps one game's log in the store as it grows. A failed write is tried again with the next event. */
export class Saver {
  summary: Summary;
  game: Game;
  /** Why the last write failed. */
  trouble: 'full' | 'unavailable' | undefined = $state();
  #stored: number;
  #writing: Promise<void> | undefined;

  constructor(summary: Summary, game: Game, stored: number) {
    this.summary = $state.raw(summary);
    this.game = game;
    this.#stored = $state(stored);
  }

  /** Starts to save a game that the store has not seen. */
  static begin(game: Game, origin: Origin): Saver {
    const saver = new Saver(summarise(newLabel(origin), game), game, 0);
    void saver.flush();
    return saver;
  }

  get saved(): boolean {
    return this.#stored === this.summary.length;
  }

  /** Takes the game after more events, and when it was last played. */
  save(game: Game, updated: number = Date.now()): Promise<void> {
    this.game = game;
    this.summary = summarise({ ...this.summary, updated }, game);
    return this.flush();
  }

  /** Writes what is not stored yet. It never rejects: see `trouble`. */
  flush(): Promise<void> {
    unsaved.add(this);
    return (this.#writing ??= nextTask().then(() => this.#drain()));
  }

  async #drain(): Promise<void> {
    try {
      while (!this.saved) await this.#writeOnce();
      this.trouble = undefined;
      unsaved.delete(this);
      savedElsewhere.postMessage(this.summary.id);
    } catch (error) {
      this.trouble = (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'unavailable';
    }
    this.#writing = undefined;
  }

  async #writeOnce(): Promise<void> {
    const [{ summary, game }, from] = [this, this.#stored];
    const written = await write(async (transaction) => {
      const length = (await transaction.objectStore('games').get(summary.id))?.length ?? 0;
      if (length === from) await putEvents(transaction, summary, eventsOf(game, from));
      return length === from;
    });
    this.#stored = written ? summary.length : 0;
    // Another tab has played on, or deleted the game. Its log stands, and this one goes on as a copy.
    if (!written) this.summary = { ...this.summary, id: newId() };
  }
}
