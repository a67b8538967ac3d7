import type { Appended } from '@patience/engine';
import type { Position } from '@patience/rules';

/** Between two cards that go up by themselves. Many of them go faster, to fit in the total. */
const STEP_MILLISECONDS: number = 170;
const TOTAL_MILLISECONDS: number = 1600;

/** Shows automatic moves one by one. The game itself is already past them, and saved. */
export class MoveQueue {
  /** The position on the table, while that lags behind the game. */
  lagging: Position | undefined = $state.raw();
  #frames: Position[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  add({ event, game }: Appended): void {
    // Whatever the player does is shown at once.
    if (event.type === 'move' ? !event.auto : event.type === 'jump' || event.type === 'resign') this.skip();
    if (event.type === 'turn-up') this.#frames.pop();
    if ('card' in event || event.type === 'move') this.#frames.push(game.point.position);
  }

  /** Shows the first of the positions that were added, and the others in time. */
  play(): void {
    const pause = Math.min(STEP_MILLISECONDS, TOTAL_MILLISECONDS / this.#frames.length);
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
