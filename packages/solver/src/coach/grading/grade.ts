import { dealPosition, isBuilder, type AnyDeal, type AnyRules, type Rules } from '@patience/rules';
import { Board } from '@patience/rules/kernel';
import { evaluate } from '../evaluate.js';
import { explore } from '../explore.js';
import { progressMeasure } from '../progress.js';
import { seeded, type Random } from '../random.js';
import { unseenCount } from '../unseen.js';
import { finish, type Work } from '../../work.js';

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];

const ATTEMPTS: number = 6;
const EASY_WINS: number = 4;
/** Where cards are hidden, taking moves back is peeking, so the novice has time for little more than one game. */
const POSITIONS_HIDDEN: number = 300;
const POSITIONS_OPEN: number = 3000;
/** Each cell halves the limit for an open game, down to this. Otherwise nearly every deal of FreeCell would be easy. */
const POSITIONS_LEAST: number = 120;
const NOISE: number = 2;
/** What each move costs, so that pointless ones lose their appeal. */
const MOVE_COST: number = 0.25;

/**
 * Plays as a beginner with an undo button might: always on from the position that looks best so far, with some
 * noise. It has won once every card is in order, and gives up after playing on from `limit` positions.
 */
function noviceWins(board: Board, random: Random, limit: number): boolean {
  let sorted = false;
  explore(board, {
    stopsHere: () => (sorted ||= progressMeasure(board) === 0),
    priority: (path) => evaluate(board) + NOISE * random() - MOVE_COST * path.length,
    isEnough: (positions) => sorted || positions >= limit,
  });
  return sorted;
}

/** `gradeDeal`, as work that can be given up. */
export function* grading(rules: Rules, deal: AnyDeal): Work<Grade> {
  const board = new Board(rules, dealPosition(rules, deal));
  board.settle();
  const limit = unseenCount(board) > 0 ? POSITIONS_HIDDEN : Math.max(POSITIONS_OPEN >> rules.cells, POSITIONS_LEAST);
  const random = seeded(1);
  let wins = 0;
  for (let left = ATTEMPTS; left > 0 && (wins === 0 || wins + left >= EASY_WINS); left--) {
    if (noviceWins(board, random, limit) && ++wins === EASY_WINS) return 'easy';
    yield;
  }
  return wins > 0 ? 'medium' : 'hard';
}

/** How hard a deal is, supposing that it can be won: by how many of six attempts a simple seeded player wins. */
export function gradeDeal(rules: Rules, deal: AnyDeal): Grade;
/** A game in code has no grades. */
export function gradeDeal(rules: AnyRules, deal: AnyDeal): Grade | undefined;
export function gradeDeal(rules: AnyRules, deal: AnyDeal): Grade | undefined {
  return isBuilder(rules) ? finish(grading(rules, deal)) : undefined;
}
