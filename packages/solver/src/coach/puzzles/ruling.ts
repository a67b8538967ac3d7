import { outcomeOf, type Move, type Position } from '@patience/rules';
import type { Verdict } from '../../solve.js';
import { positionAfter } from '../positions-along.js';
import type { Why } from '../why/why.js';
import type { Puzzle } from './puzzle.js';
import { isWaitingMove } from './waiting.js';

/** Both `right` and `waiting` keep the win, but after a waiting move the puzzle goes on. */
export type Ruling = 'right' | 'waiting' | 'wrong' | 'undecided';

export const RULINGS: Readonly<Record<Verdict, Ruling>> = {
  winnable: 'right',
  unwinnable: 'wrong',
  unknown: 'undecided',
};

/** Where a puzzle stands, and after how many waiting moves. */
interface Reached {
  readonly position: Position;
  readonly depth: number;
}

/** What to say of a move, to follow its name. */
export const RULING_WORDS: Readonly<Record<Ruling, string>> = {
  right: 'keeps the win.',
  waiting: 'keeps the win, but decides nothing yet. Play on.',
  wrong: 'loses.',
  undecided: 'may keep the win: the solver could not decide.',
};

/** Why the tempting move loses, to follow its name. */
export const describeTrap = ({ ifPlayed }: Why): string => ifPlayed;

/** The ruling on a legal move, if it takes no search. Otherwise look up `judgeMove`'s verdict in `RULINGS`. */
export function quickRuling({ rules, answers }: Puzzle, { position, depth }: Reached, move: Move): Ruling | undefined {
  if (outcomeOf(rules, positionAfter(rules, position, move)) === 'won') return 'right';
  if (isWaitingMove(rules, position, move)) return 'waiting';
  if (depth > 0 || !answers) return undefined;
  return answers.includes(move) ? 'right' : 'wrong';
}
