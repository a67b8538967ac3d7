export { autoplay, type Autoplay } from './autoplay.js';
export { isDeadEnd } from './dead-end.js';
export { dailyDeal, findDeal, findingDailyDeal, findingDeal, type GradedDeal } from './deals.js';
export { GRADES, gradeDeal, type Grade } from './grade.js';
export { hint, hinting, type Hint } from './hint.js';
export type { LosingMove } from './plan.js';
export { review, reviewing, type Review } from './review.js';
export { findingLastWinnable, judgeMove, judgingMove, lastWinnable, type Verdicts } from './verdicts.js';
