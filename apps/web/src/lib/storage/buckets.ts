// Games are spread over a few buckets, and each bucket's results are cached. A change to a game drops the results of
// its bucket alone, so the statistics stay quick in a large store.
import { unwrap } from 'idb';
import type { Writing } from './schema.js';

export const BUCKETS: readonly number[] = [...Array(32).keys()];

/** The copies of an attempt share one result, and so one bucket. Stored summaries depend on this hash. */
export function bucketOf(attempt: string): number {
  let hash = 0;
  for (let at = 0; at < attempt.length; at++) hash = (hash * 31 + attempt.charCodeAt(at)) % 65_521;
  return hash % BUCKETS.length;
}

/** An import changes hundreds of games in a transaction, and each request has its cost. */
const dropped: WeakMap<Writing, Set<number>> = new WeakMap();

export function dropResults(transaction: Writing, bucket: number): void {
  const done = dropped.get(transaction) ?? new Set();
  if (done.has(bucket)) return;
  dropped.set(transaction, done.add(bucket));
  unwrap(transaction.objectStore('results')).delete(bucket);
}
