import { eventsOf, type AnyGame } from '@patience/engine';

/** The milliseconds spent playing one game, going on from the times in its log. It is stopped until `start`. */
export class PlayClock {
  readonly #read: () => number;
  #elapsed: number;
  #since: number | undefined;

  /** @param read Reads a steady clock, such as `performance.now()`, which a change of the date does not move. */
  constructor(game: AnyGame, read: () => number) {
    this.#read = read;
    this.#elapsed = eventsOf(game).reduce((last, event) => Math.max(last, ('at' in event && event.at) || 0), 0);
  }

  now(): number {
    return Math.round(this.#elapsed + (this.#since === undefined ? 0 : this.#read() - this.#since));
  }

  start(): void {
    this.#since ??= this.#read();
  }

  stop(): void {
    [this.#elapsed, this.#since] = [this.now(), undefined];
  }

  /** Takes the time that was counted elsewhere, as by another tab, if that is more. The two are never added up. */
  catchUp(milliseconds: number): void {
    this.#elapsed += Math.max(0, milliseconds - this.now());
  }
}
