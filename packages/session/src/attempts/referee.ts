// What a puzzle asks of the solver: the ruling on a move, the answer, and whether a game's mistake makes a puzzle.
import { gameAfter, isBuilderGame, newGame, type AnyGame, type Game } from '@patience/engine';
import type { Move } from '@patience/rules';
import type { Alternative, Explanation, Review, Why, explainLoss } from '@patience/solver';
import type * as puzzles from '@patience/solver/puzzles';
import type { Puzzle, Ruling } from '@patience/solver/puzzles';
import { pointAfterMoves, type Deferred, type Solver } from '../advice.js';

/** The exports of `@patience/solver` and `@patience/solver/puzzles` that judge a puzzle. The searches may answer later. */
export interface Referee
  extends Pick<Solver, 'judgeMove' | 'solve'>, Pick<typeof puzzles, 'RULINGS' | 'quickRuling' | 'withCardsShown'> {
  readonly explainLoss: Deferred<typeof explainLoss>;
}

/** Plays moves from a puzzle's position, and counts those that come before the first that is no waiting move. */
function playFrom(referee: Referee, puzzle: Puzzle, moves: readonly Move[]): { game: Game; waiting: number } {
  let [game, waiting] = [newGame(puzzle.rules, puzzle.position), 0];
  for (const [index, move] of moves.entries()) {
    if (waiting === index && referee.quickRuling(puzzle, game.point, move) === 'waiting') waiting++;
    game = gameAfter(game, move);
  }
  return { game, waiting };
}

/** The ruling on a legal move that follows the `earlier` ones from a puzzle's position. */
export async function ruleOn(referee: Referee, puzzle: Puzzle, earlier: readonly Move[], move: Move): Promise<Ruling> {
  const { game, waiting } = playFrom(referee, puzzle, earlier);
  // A waiting move keeps a win only if there still is one, which is certain only after other waiting moves.
  const quick = waiting === earlier.length ? referee.quickRuling(puzzle, game.point, move) : undefined;
  return quick ?? referee.RULINGS[await referee.judgeMove(puzzle.rules, game.point.position, move)];
}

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

/** The position before the mistake that a review found in a game, with its cards shown; or why that is no puzzle. */
export async function puzzleOfMistake(referee: Referee, game: AnyGame, review: Review): Promise<Puzzle | string> {
  if (!isBuilderGame(game)) return `${game.rules.title} has no puzzles`;
  const [{ rules }, { losingMove, blame }] = [game, review];
  if (!losingMove) return 'the review finds no losing move in this game';
  if (blame !== 'mistake') return 'this game was lost by bad luck, and not by a mistake';
  const position = referee.withCardsShown(rules, pointAfterMoves(game, losingMove - 1).position);
  const tempting = pointAfterMoves(game, losingMove).move as Move;
  // A card that is turned up can join a run, which might save the game.
  const loss = await referee.explainLoss(rules, position, tempting);
  return loss ? { rules, position, tempting } : 'with every card face up, this mistake is not proved to lose';
}
