export { playedLine, pointAfterMoves, recentViews, type Adviser, type Hint, type WayBack } from './advice.js';
export { PlayClock } from './clock.js';
export { describeBlame, describeOutcome, describeRetry, type Finding } from './review-words.js';
export { GameSession, isUnfinished, type SessionOptions } from './session.js';
export { canBeWon, capitalise, counted, describeWayBack, sentence, titleOf, whyStuck } from './words.js';
