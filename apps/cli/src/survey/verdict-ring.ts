import type { Verdict } from '@patience/solver';

/**
 * Verdicts pass between threads in shared memory, because a message takes a good part of the time of an easy deal.
 * A deal's slot is its index modulo the ring's length, and holds 0 while it is free.
 */
export type VerdictRing = Uint8Array;

const CODES: readonly (Verdict | undefined)[] = [undefined, 'winnable', 'unwinnable', 'unknown'];

export function newRing(length: number): VerdictRing {
  return new Uint8Array(new SharedArrayBuffer(length));
}

export function putVerdict(ring: VerdictRing, index: number, verdict: Verdict): void {
  Atomics.store(ring, index % ring.length, CODES.indexOf(verdict));
}

/** A deal's verdict, if it has come. Taking it frees the slot. */
export function takeVerdict(ring: VerdictRing, index: number): Verdict | undefined {
  return CODES[Atomics.exchange(ring, index % ring.length, 0)];
}
