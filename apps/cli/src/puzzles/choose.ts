// Which puzzle a command line means.
import { legalMoves } from '@patience/engine';
import type { Rules } from '@patience/rules';
import { localDate, playedLine, pointAfterMoves } from '@patience/session';
import { judgeMove, review } from '@patience/solver';
import { dailyPuzzle, loadPuzzles, nextPuzzle, withCardsShown } from '@patience/solver/puzzles';
import type { Level, Puzzle } from '@patience/solver/puzzles';
import { Failure } from '../failure.js';
import { openOne } from '../sources.js';
import { nameGame } from '../terminal/names.js';
import { resultsOf } from './progress.js';

export interface Chosen extends Required<Puzzle> {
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

/** The position before the move that lost a game, if the review calls that move a mistake. */
export async function ownMistake(file: string | undefined, nth?: number): Promise<Chosen> {
  const { game } = await openOne(file, { nth });
  const { rules } = game;
  const [start, moves] = playedLine(game);
  const { losingMove, blame } = review(rules, start, moves);
  if (!losingMove) throw new Failure('the review finds no losing move in this game', file);
  if (blame !== 'mistake') throw new Failure('this game was lost by bad luck, and not by a mistake', file);
  const position = withCardsShown(rules, pointAfterMoves(game, losingMove - 1).position);
  const verdicts = new Map(legalMoves(rules, position).map((move) => [move, judgeMove(rules, position, move)]));
  const answers = [...verdicts.keys()].filter((move) => verdicts.get(move) === 'winnable');
  const tempting = moves[losingMove - 1];
  if ([...verdicts.values()].includes('unknown') || answers.length === 0 || verdicts.get(tempting) !== 'unwinnable') {
    throw new Failure('this mistake makes no clear puzzle; patience review shows what is known of it', file);
  }
  return { rules, position, answers, tempting, title: `${nameGame(game)}, before your move ${losingMove}` };
}
