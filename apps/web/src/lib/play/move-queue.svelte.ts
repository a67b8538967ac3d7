import type { Appended } from '@patience/engine';
import type { AnyPosition, AnyRules } from '@patience/rules';

/** Between two cards that go up by themselves. Many of them go faster, to fit in the total. */
const STEP_MILLISECONDS: number = 170;
/** Before cards that a family's rules move, such as a finished run. A whole row may have to land first. */
const FORCED_MILLISECONDS: number = 600;
const TOTAL_MILLISECONDS: number = 1600;

/** Shows automatic moves one by one. The game itself is already past them, and saved. */
export class MoveQueue {
  /** The position on the table, while that lags behind the game. */
  lagging: AnyPosition | undefined = $state.raw();
  #frames: AnyPosition[] = [];
  #step: number = STEP_MILLISECONDS;
  #timer: ReturnType<typeof setTimeout> | undefined;

  add({ event, game }: Appended<AnyRules>): void {
    // Whatever the player does is shown at once.
    if (event.type === 'move' ? !event.auto : event.type === 'jump' || event.type === 'resign') this.skip();
    if (event.type === 'forced') this.#step = FORCED_MILLISECONDS;
    if (event.type === 'turn-up') this.#frames.pop();
    if ('card' in event || event.type === 'move') this.#frames.push(game.point.position);
  }

  /** Shows the first of the positions that were added, and the others in time. */
  play(): void {
    const pause = Math.min(this.#step, TOTAL_MILLISECONDS / this.#frames.length);
    const next = (): void => {
      this.lagging = this.#frames.length > 1 ? this.#frames.shift() : undefined;
      if (this.lagging) this.#timer = setTimeout(next, pause);
    };
    next();
  }

  /** Catches up with the game. */
  skip(): void {
    clearTimeout(this.#timer);
    [this.#frames, this.#step] = [[], STEP_MILLISECONDS];
    this.lagging = undefined;
  }
}
