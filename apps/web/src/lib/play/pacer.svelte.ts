import type { Appended } from '@patience/engine';
import type { Position } from '@patience/rules';

/** Between two cards that go up by themselves. A long train of them goes faster. */
const STEP_MILLISECONDS: number = 170;
const TRAIN_MILLISECONDS: number = 1600;

/** Shows automatic moves one by one. The game itself is already past them, and saved. */
export class Pacer {
  /** The position on the table, while that lags behind the game. */
  lagging: Position | undefined = $state.raw();
  #frames: Position[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  add({ event, game }: Appended): void {
    if (event.type === 'turn-up') this.#frames.pop();
    if ('card' in event || event.type === 'move') this.#frames.push(game.point.position);
  }

  /** Shows the first of the positions that were added, and the others in time. */
  play(): void {
    const pause = Math.min(STEP_MILLISECONDS, TRAIN_MILLISECONDS / this.#frames.length);
    const next = (): void => {
      this.lagging = this.#frames.length > 1 ? this.#frames.shift() : undefined;
      if (this.lagging) this.#timer = setTimeout(next, pause);
    };
    next();
  }

  /** Catches up with the game. */
  skip(): void {
    clearTimeout(this.#timer);
    this.#frames = [];
    this.lagging = undefined;
  }
}
