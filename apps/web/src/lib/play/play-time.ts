/** Time spent playing one game. It is handed the readings of a steady clock, in milliseconds, and never reads one. */
export class PlayTime {
  #banked: number;
  #since: number | undefined;

  constructor(milliseconds: number) {
    this.#banked = milliseconds;
  }

  at(now: number): number {
    return Math.round(this.#banked + (this.#since === undefined ? 0 : now - this.#since));
  }

  start(now: number): void {
    this.#since ??= now;
  }

  stop(now: number): void {
    this.#banked = this.at(now);
    this.#since = undefined;
  }

  /** Takes the time that another tab has counted for the game, if that is more. Two tabs' times are never added up. */
  catchUp(milliseconds: number, now: number): void {
    this.#banked += Math.max(0, milliseconds - this.at(now));
  }
}
