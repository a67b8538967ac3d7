export { playedLine, pointAfterMoves, recentViews } from './advice.js';
export type { Adviser, Hint, MoveOdds, WayBack } from './advice.js';
export { chooseDailyDeal, chooseDeal, dealKinds, randomDeal } from './dealing/choose.js';
export type { ChosenDeal, DealChoice, DealKind } from './dealing/choose.js';
export { PuzzleAttempt, type AttemptOptions, type AttemptState } from './attempts/attempt.js';
export { lastChosen, withAutoplay } from './attempts/autoplay.js';
export { puzzleOfMistake, ruleOn, type PuzzleAnswer, type Referee } from './attempts/referee.js';
export { PlayClock } from './clock.js';
export { unseenIn } from '@patience/rules';
export { firstStep, stepsOf, type PlanStep } from './plan.js';
export { addDays, checkDailyDate, endOfDate, isDate, localDate, nameDate } from './daily.js';
export { dailyDateOf, dailyRules, newDailyGame } from './daily.js';
export { againstPar, findPar, resultText, type Win } from './result.js';
export { describeBlame, describeOutcome, describeRetry, headlineOf, proofOf } from './review-words.js';
export type { Finding, Headline } from './review-words.js';
export { GameSession, isUnfinished, type SessionOptions } from './session.js';
export {
  canBeWon,
  capitalise,
  counted,
  describeWayBack,
  nameDeal,
  percent,
  sentence,
  titleOf,
  whyStuck,
} from './words.js';
