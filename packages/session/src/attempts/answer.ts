import type { Alternative, Explanation, Why } from '@patience/solver';
import type { Puzzle } from '@patience/solver/puzzles';
import { playFrom, type Referee } from './referee.js';

export interface PuzzleAnswer {
  /** Why the tempting move loses. */
  readonly why: Why;
  /** What wins in its place. Its moves solve the puzzle. */
  readonly alternative: Alternative;
}

const SEARCH_NODES: number = 5_000_000;

/** Parts the reason for a loss from the move that wins, which a player who is still trying must not be told. */
export const splitExplanation = ({ alternative, ...why }: Explanation): PuzzleAnswer => ({ why, alternative });

/** A puzzle's answer, or `null` if the solver cannot find one. */
export async function findAnswer(referee: Referee, puzzle: Puzzle): Promise<PuzzleAnswer | null> {
  const loss = await referee.explainLoss(puzzle.rules, puzzle.position, puzzle.tempting);
  if (!loss) return null;
  const { why, alternative } = splitExplanation(loss);
  const { game, waiting } = playFrom(referee, puzzle, alternative.moves);
  if (waiting < alternative.moves.length) return { why, alternative };

  // The line has made its point with waiting moves alone, so it goes on along a win to the first move that decides.
  const rest = await referee.solve(puzzle.rules, game.point.position, { nodes: SEARCH_NODES });
  if (rest.moves.length === 0) return null;
  const win = [...alternative.moves, ...rest.moves];
  return { why, alternative: { ...alternative, moves: win.slice(0, playFrom(referee, puzzle, win).waiting + 1) } };
}
