import type { Rules, View } from '@patience/rules';
import { Board } from '@patience/rules/kernel';
import { strayCount } from './stage.js';
import { survey } from './survey.js';
import { imagine, unseenCount } from './unseen.js';

const POSITIONS: number = 1000;

/**
 * Whether only pointless moves are left: no line of play shows a new card, finds a place for a stray one, or builds a
 * foundation higher than it is. `true` is a proof from the visible cards; a search that is cut short says `false`.
 */
export function isDeadEnd(rules: Rules, view: View): boolean {
  const board = new Board(rules, imagine(view));
  const unseen = unseenCount(board);
  const strays = strayCount(board);
  const foundations = [...board.foundations];
  const isNew = (): boolean =>
    unseenCount(board) < unseen ||
    strayCount(board) < strays ||
    foundations.some((top, suit) => board.foundations[suit] > top);
  let alive = board.won;
  const complete = survey(board, {
    isGoal: () => (alive ||= isNew()),
    promise: (path) => board.home - path.length,
    isEnough: (positions) => alive || positions > POSITIONS,
  });
  return complete && !alive;
}
