export { solve, solving, type Progress, type Solution, type SolveOptions, type Verdict } from './solve.js';
export { intervalOf, type Tally } from './interval.js';
export * from './coach/index.js';
