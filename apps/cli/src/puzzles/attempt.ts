// A puzzle attempt as the terminal makes it: moves are typed, and results go to a file.
import type { Move } from '@patience/engine';
import { PatienceError, quote } from '@patience/rules';
import { PuzzleAttempt } from '@patience/session';
import type { Why } from '@patience/solver';
import type { Ruling } from '@patience/solver/puzzles';
import { expandMove } from '../play/short-moves.js';
import type { Chosen } from './choose.js';
import { recordTry } from './progress.js';
import { referee } from './referee.js';

export interface Tried {
  readonly move: Move;
  readonly ruling: Ruling;
  /** For a wrong move, what it makes impossible. */
  readonly why: Why | null;
}

export function startAttempt(puzzle: Chosen): PuzzleAttempt {
  const { rules, number } = puzzle;
  return new PuzzleAttempt(puzzle, {
    referee: () => referee,
    ontry: (right) => number && recordTry(rules, number, right),
  });
}

/** Judges a move as a player types it. Only a waiting move stays on the table. @throws PatienceError */
export async function playTyped(attempt: PuzzleAttempt, text: string): Promise<Tried> {
  const move = expandMove(attempt.state.game, text);
  if (!move) throw new PatienceError('bad-syntax', `${quote(text)} is not a move`);
  await attempt.play(move);
  const { game, ruling, why = null } = attempt.state;
  if (ruling !== 'waiting') attempt.takeBack();
  return { move: game.point.move as Move, ruling: ruling as Ruling, why };
}
