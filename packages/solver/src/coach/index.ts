export { autoplay, type Autoplay } from './hints/play-by-hints.js';
export { isDeadEnd } from './dead-end.js';
export {
  dailyDeal,
  findDeal,
  findingDailyDeal,
  findingDeal,
  type DealOptions,
  type FoundDeal,
  type GradedDeal,
} from './grading/deals.js';
export { GRADES, gradeDeal, type Grade } from './grading/grade.js';
export { hint, hinting, viewsNeeded, type Hint } from './hints/hint.js';
export type { LosingMove } from './losing-moves.js';
export type { ReviewLesson } from './lessons/lesson.js';
export { review, reviewing, type Review } from './review/review.js';
export { findingLastWinnable, judgeMove, judgingMove, lastWinnable, type Verdicts } from './verdicts.js';
export { explainLoss, explainingLoss } from './why/explain-loss.js';
export type { Alternative, Explanation, Fact, Why } from './why/why.js';
export type { Lesson } from './hints/reason.js';
export { findingOddsAlong, oddsAlong, type OddsPoint } from './odds/along.js';
export { hasOdds } from './odds/calibration.js';
export { findingOdds, oddsOf, type MoveOdds } from './odds/options.js';
