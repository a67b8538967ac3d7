import type { Board } from '@patience/rules/kernel';
import type { Random } from '../random.js';
import { progressMeasure } from '../progress.js';
import { explore } from '../explore.js';
import { evaluate } from '../evaluate.js';

const NOISE: number = 2;
/** What each move costs, so that pointless ones lose their appeal. */
const MOVE_COST: number = 0.25;

/**
 * Plays as a beginner with an undo button might: always on from the position that looks best so far, with some
 * noise. It has won once every card is in order, and gives up after playing on from `limit` positions.
 */
export function noviceWins(board: Board, random: Random, limit: number): boolean {
  let sorted = false;
  explore(board, {
    stopsHere: () => (sorted ||= progressMeasure(board) === 0),
    priority: (path) => evaluate(board) + NOISE * random() - MOVE_COST * path.length,
    isEnough: (positions) => sorted || positions >= limit,
  });
  return sorted;
}
