const BITS: number = 11;

/**
 * Counts how many states of each kind a search has met. Charging a state for its crowd moves the search on from a
 * promising dead end, where it would otherwise try every variation first. Kinds may collide: it only sets the order.
 */
export class Crowding {
  private readonly counts: Int32Array = new Int32Array(1 << BITS);

  clear(): void {
    this.counts.fill(0);
  }

  /** Counts one more state of the kind that two numbers name, and returns its charge, by the square root of its crowd. */
  join(one: number, other: number, weight: number): number {
    const crowd = this.counts[Math.imul(one ^ Math.imul(other, 0x2c1b3c6d), 0x9e3779b1) >>> (32 - BITS)]++;
    return (weight * Math.sqrt(crowd)) | 0;
  }
}
