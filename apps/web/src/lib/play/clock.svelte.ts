/** Time spent playing. It never reads the date, so a change of the system's clock does not move it. */
export class Clock {
  /** In milliseconds, brought up to date as each second passes. */
  shown: number;
  #banked: number;
  #since: number | undefined;

  constructor(milliseconds: number) {
    this.shown = $state(milliseconds);
    this.#banked = milliseconds;
  }

  now(): number {
    return Math.round(this.#banked + (this.#since === undefined ? 0 : performance.now() - this.#since));
  }

  /** Runs until the returned function is called. */
  run(): () => void {
    this.#since = performance.now();
    let timer: ReturnType<typeof setTimeout>;
    const tick = (): void => {
      const now = this.now();
      this.shown = now;
      timer = setTimeout(tick, 1000 - (now % 1000));
    };
    tick();
    return () => {
      clearTimeout(timer);
      this.#banked = this.now();
      this.#since = undefined;
    };
  }
}
