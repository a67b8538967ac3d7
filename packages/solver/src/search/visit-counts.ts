const BITS: number = 11;

/**
 * Counts how many states of each kind a search has met. Charging more for a kind that is common moves the search on
 * from a promising dead end, where it would otherwise try every variation. Kinds may collide: this only sets the order.
 */
export class VisitCounts {
  private readonly counts: Int32Array = new Int32Array(1 << BITS);

  clear(): void {
    this.counts.fill(0);
  }

  /** Counts a visit to the kind that two numbers name. Returns `weight` times the square root of its earlier visits. */
  penalty(one: number, other: number, weight: number): number {
    const visits = this.counts[Math.imul(one ^ Math.imul(other, 0x2c1b3c6d), 0x9e3779b1) >>> (32 - BITS)]++;
    return (weight * Math.sqrt(visits)) | 0;
  }
}
