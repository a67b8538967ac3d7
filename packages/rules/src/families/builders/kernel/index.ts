// The mutable, numeric form of the rules, for searches. Everything else is better served by the main entry.
export type { Fault } from '../refusal.js';
export { Board } from './board.js';
export * from './codes.js';
export { MAX_MOVES, check, generate, isNext, runLimit } from './legal.js';
export { homeStep, isSafe, isSafeOn } from './safe.js';
export { tablesOf, type Tables } from './tables.js';
