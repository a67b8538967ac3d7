// The ruling on a move in a puzzle, and what that asks of the solver.
import { gameAfter, newGame, type Game } from '@patience/engine';
import type { Move } from '@patience/rules';
import type * as solver from '@patience/solver';
import type * as Puzzles from '@patience/solver/puzzles';
import type { Deferred, Solver } from '../advice.js';

/** The exports of `@patience/solver` and `@patience/solver/puzzles` that judge a puzzle. The searches may answer later. */
export interface Referee
  extends Pick<Solver, 'judgeMove' | 'solve'>, Pick<typeof Puzzles, 'RULINGS' | 'quickRuling' | 'withCardsShown'> {
  readonly explainLoss: Deferred<typeof solver.explainLoss>;
}

/** Plays moves from a puzzle's position, and counts those that come before the first that is no waiting move. */
export function playFrom(
  referee: Referee,
  puzzle: Puzzles.Puzzle,
  moves: readonly Move[],
): { game: Game; waiting: number } {
  let [game, waiting] = [newGame(puzzle.rules, puzzle.position), 0];
  for (const [index, move] of moves.entries()) {
    if (waiting === index && referee.quickRuling(puzzle, game.point, move) === 'waiting') waiting++;
    game = gameAfter(game, move);
  }
  return { game, waiting };
}

/** The ruling on a legal move that follows the `earlier` ones from a puzzle's position. */
export async function ruleOn(
  referee: Referee,
  puzzle: Puzzles.Puzzle,
  earlier: readonly Move[],
  move: Move,
): Promise<Puzzles.Ruling> {
  const { game, waiting } = playFrom(referee, puzzle, earlier);
  // A waiting move keeps a win only if there still is one, which is certain only after other waiting moves.
  const quick = waiting === earlier.length ? referee.quickRuling(puzzle, game.point, move) : undefined;
  return quick ?? referee.RULINGS[await referee.judgeMove(puzzle.rules, game.point.position, move)];
}
