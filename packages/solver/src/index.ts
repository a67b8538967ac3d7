export { solve, solving, type Progress, type Solution, type SolveOptions, type Verdict } from './solve.js';
export * from './coach/index.js';
