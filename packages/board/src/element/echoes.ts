/** A page that gives every record back does so within this time. */
const LAG_MS: number = 1000;

/**
 * The records that the element has lately held. A page that keeps the record in its own state gives each one back,
 * perhaps after the player has moved again. That looks the same as a page going back to an earlier record on purpose,
 * except that the later records follow.
 */
export class Echoes {
  /** Oldest first. The last is the game on the table, which has no deadline yet. */
  #held: { readonly record: string; deadline: number }[] = [];

  get current(): string | undefined {
    return this.#held.at(-1)?.record;
  }

  add(record: string): void {
    const now = performance.now();
    const last = this.#held.at(-1);
    if (last) last.deadline = now + LAG_MS;
    this.#held = [...this.#held.filter(({ deadline }) => deadline > now), { record, deadline: Infinity }];
  }

  clear(): void {
    this.#held = [];
  }

  /**
   * Notes that the page has given this record, and says how many milliseconds to wait for a later one before taking
   * the page at its word. That is `Infinity` for the game on the table, and 0 for a record that is no echo.
   */
  receive(record: string): number {
    const index = this.#held.findIndex((held) => held.record === record);
    if (index < 0) return 0;
    // Echoes come in order, so the earlier ones are no longer on their way.
    this.#held = this.#held.slice(index);
    const { deadline } = this.#held.findLast((held) => held.record === record) ?? this.#held[0];
    return Math.max(0, deadline - performance.now());
  }
}
