import { NEXT, type TranspositionTable } from './transposition-table.js';

const BUCKETS: number = 4096;

/**
 * The nodes that wait to be expanded, cheapest first, in constant time for whole costs from 0 to 4095. The newest of
 * equal nodes comes first, so a search goes deep.
 */
export class BucketQueue {
  /** The cost of the node that `pop` last returned. */
  cost: number = BUCKETS - 1;
  /** The first node of each cost. The rest are linked through the table. */
  private readonly buckets: Int32Array = new Int32Array(BUCKETS);
  /** A bit for each bucket that may have a node. */
  private readonly used: Int32Array = new Int32Array(BUCKETS >> 5);
  private cheapest: number = BUCKETS - 1;

  clear(): void {
    this.buckets.fill(0, this.cheapest);
    this.used.fill(0);
    this.cheapest = BUCKETS - 1;
  }

  push(node: number, cost: number, table: TranspositionTable): void {
    const bucket = cost < 0 ? 0 : cost >= BUCKETS ? BUCKETS - 1 : cost | 0;
    table.nodes[node * table.stride + table.width + NEXT] = this.buckets[bucket];
    this.buckets[bucket] = node;
    this.used[bucket >> 5] |= 1 << bucket;
    if (bucket < this.cheapest) this.cheapest = bucket;
  }

  /** Returns 0 when no node is left. */
  pop(table: TranspositionTable): number {
    const { buckets, used } = this;
    while (buckets[this.cheapest] === 0) {
      let word = this.cheapest >> 5;
      used[word] &= ~(1 << this.cheapest);
      while (used[word] === 0) if (++word === used.length) return 0;
      this.cheapest = (word << 5) | (31 - Math.clz32(used[word] & -used[word]));
    }
    const node = buckets[(this.cost = this.cheapest)];
    buckets[this.cheapest] = table.nodes[node * table.stride + table.width + NEXT];
    return node;
  }
}

/** For small searches whose costs are fractions. Among equals the oldest comes first. */
export class SortedQueue<Item> {
  /** The cheapest is last. */
  private readonly waiting: { readonly item: Item; readonly cost: number }[] = [];

  push(item: Item, cost: number): void {
    let low = 0;
    for (let high = this.waiting.length; low < high;) {
      const middle = (low + high) >> 1;
      if (this.waiting[middle].cost > cost) low = middle + 1;
      else high = middle;
    }
    this.waiting.splice(low, 0, { item, cost });
  }

  pop(): Item | undefined {
    return this.waiting.pop()?.item;
  }
}
