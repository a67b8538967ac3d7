import type { Game } from '@patience/engine';
import { readGames } from '@patience/replay';

const FIRST_GAMES: number = 20;

/** The games in one text. Each is played to check it, so they are read only as far as they are listed. */
export class Collection {
  games: readonly Game[] = $state.raw([]);
  /** Whether there is nothing more to read. */
  ended: boolean = $state(false);
  /** What stopped the reading, after the games that are listed. */
  failure: unknown = $state.raw();
  readonly #unread: Iterator<Game>;

  constructor(text: string) {
    this.#unread = readGames(text);
    this.readOn();
  }

  /** Doubles the list. */
  readOn(): void {
    const games = [...this.games];
    try {
      while (!this.ended && games.length < Math.max(2 * this.games.length, FIRST_GAMES)) {
        const { done, value } = this.#unread.next();
        if (done) this.ended = true;
        else games.push(value);
      }
    } catch (error) {
      [this.ended, this.failure] = [true, error];
    }
    this.games = games;
  }
}
