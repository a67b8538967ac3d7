export { autoplay, type Autoplay } from './hints/autoplay.js';
export { isDeadEnd } from './dead-end.js';
export { dailyDeal, findDeal, findingDailyDeal, findingDeal, type GradedDeal } from './grading/deals.js';
export { GRADES, gradeDeal, type Grade } from './grading/grade.js';
export { hint, hinting, viewsNeeded, type Hint } from './hints/hint.js';
export type { LosingMove } from './losing-moves.js';
export { review, reviewing, type Review } from './review/review.js';
export { findingLastWinnable, judgeMove, judgingMove, lastWinnable, type Verdicts } from './review/verdicts.js';
