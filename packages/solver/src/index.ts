export { solve, solving, type Progress, type Solution, type SolveOptions, type Verdict } from './solve.js';
export { intervalOf, type Tally } from './interval.js';
export * from './coach/index.js';
export type { DealOptions } from './coach/grading/deals.js';
export { findingOddsAlong, oddsAlong, type OddsPoint } from './coach/odds/along.js';
export { hasOdds } from './coach/odds/calibration.js';
export { findingOdds, oddsOf, type MoveOdds } from './coach/odds/options.js';
