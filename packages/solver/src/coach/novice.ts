import type { Board } from '@patience/rules/kernel';
import type { Random } from './random.js';
import { stageOf } from './stage.js';
import { survey } from './survey.js';
import { ruleOfThumb } from './thumb.js';

const WHIM: number = 2;
/** What each move costs, so that pointless ones lose their appeal. */
const EFFORT: number = 0.25;

/**
 * Plays as a beginner with an undo button might: always on from the position that looks best so far, give or take a
 * whim. It has won once every card is in order, and gives up after playing on from `patience` positions.
 */
export function noviceWins(board: Board, random: Random, patience: number): boolean {
  let sorted = false;
  survey(board, {
    isGoal: () => (sorted ||= stageOf(board) === 0),
    promise: (path) => ruleOfThumb(board) + WHIM * random() - EFFORT * path.length,
    isEnough: (positions) => sorted || positions >= patience,
  });
  return sorted;
}
