// A puzzle attempt as the terminal makes it: moves are typed, and results go to a file.
import type { Move } from '@patience/engine';
import { PatienceError, quote } from '@patience/rules';
import { PuzzleAttempt, type Referee } from '@patience/session';
import { explainLoss, judgeMove, solve, type Why } from '@patience/solver';
import { RULINGS, quickRuling, withCardsShown, type Puzzle, type Ruling } from '@patience/solver/puzzles';
import { expandMove } from '../play/short-moves.js';
import { recordTry } from './progress.js';

export const referee: Referee = { RULINGS, quickRuling, withCardsShown, judgeMove, explainLoss, solve };

export interface Tried {
  readonly move: Move;
  readonly ruling: Ruling;
  /** For a wrong move, what it makes impossible. */
  readonly why: Why | null;
}

/** Only a numbered puzzle's result is kept. */
export function startAttempt(puzzle: Puzzle, number?: number): PuzzleAttempt {
  const ontry = (right: boolean): void => void (number && recordTry(puzzle.rules, number, right));
  return new PuzzleAttempt(puzzle, { referee: () => referee, ontry });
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
