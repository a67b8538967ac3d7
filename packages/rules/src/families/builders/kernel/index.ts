// The mutable, numeric form of the rules, for searches. Everything else is better served by the main entry.
export { Board } from './board.js';
export * from './codes.js';
export { MAX_MOVES, check, generate, isNext, runLimit, type Fault } from './legal.js';
export { homeStep, isSafe, isSafeOn } from './safe.js';
export { tablesOf, type Tables } from './tables.js';
