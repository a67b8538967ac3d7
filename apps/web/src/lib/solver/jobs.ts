// What the worker can be asked. Arguments, reports and answers cross between threads, so they are plain data.
import { legalMoves } from '@patience/rules';

/** A job returns its answer, or is a generator that yields reports on the way to it. */
export const JOBS = { legalMoves };

export type Jobs = typeof JOBS;
