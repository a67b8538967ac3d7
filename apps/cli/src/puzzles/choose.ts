// Which puzzle a command line means.
import { legalMoves } from '@patience/engine';
import type { Rules } from '@patience/rules';
import { localDate, playedLine, puzzleOfMistake } from '@patience/session';
import { judgeMove, review } from '@patience/solver';
import { dailyPuzzle, loadPuzzles, nextPuzzle, type Level, type Puzzle } from '@patience/solver/puzzles';
import { nameGame } from '../describe.js';
import { Failure } from '../failure.js';
import { openOne } from '../sources.js';
import { referee } from './attempt.js';
import { resultsOf } from './progress.js';

export interface Chosen extends Puzzle {
  readonly title: string;
  /** A player's own mistake has neither. */
  readonly number?: number;
  readonly level?: Level;
}

/** Without a number, it is the next one that the player has not solved. */
export async function numbered(rules: Rules, asked: number | undefined, level?: Level): Promise<Chosen> {
  const puzzles = await loadPuzzles(rules);
  const results = asked ? undefined : resultsOf(rules);
  const number = asked ?? nextPuzzle(puzzles, (each) => results?.get(each), level);
  if (!number) throw new Failure(`you have solved every ${level ? `${level} ` : ''}puzzle of ${rules.title}`);
  const puzzle = puzzles.at(number - 1);
  if (!puzzle) throw new Failure(`${rules.title} has puzzles 1 to ${puzzles.length}`);
  return { ...puzzle, number, title: `${rules.title}, puzzle ${number} (${puzzle.level})` };
}

export async function todays(): Promise<Chosen> {
  const { rules, number } = dailyPuzzle(localDate(Date.now()));
  const chosen = await numbered(rules, number);
  return { ...chosen, title: `Puzzle of the day: ${chosen.title}` };
}

/** Every move that keeps the win, if the solver can decide them all. */
function answersTo({ rules, position }: Puzzle): Puzzle['answers'] {
  const moves = legalMoves(rules, position);
  const verdicts = moves.map((move) => judgeMove(rules, position, move));
  return verdicts.includes('unknown') ? undefined : moves.filter((_, index) => verdicts[index] === 'winnable');
}

/** The position before the move that lost a game, if the review calls that move a mistake. */
export async function ownMistake(file: string | undefined, nth?: number): Promise<Chosen> {
  const { game } = await openOne(file, { nth });
  const reviewed = review(game.rules, ...playedLine(game));
  const puzzle = await puzzleOfMistake(referee, game, reviewed);
  if (typeof puzzle === 'string') throw new Failure(puzzle, file);
  return { ...puzzle, answers: answersTo(puzzle), title: `${nameGame(game)}, before your move ${reviewed.losingMove}` };
}
