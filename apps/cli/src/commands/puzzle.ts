import { formatRecord } from '@patience/replay';
import { MOVE_PATTERN, PatienceError, isBuilder, type Rules } from '@patience/rules';
import type { PuzzleAttempt } from '@patience/session';
import { LEVELS, PUZZLE_GAMES, isSolved, loadPuzzles, numbersOf, type Level } from '@patience/solver/puzzles';
import { puzzleAddress } from '../address.js';
import { wholeNumber } from '../arguments.js';
import type { Command } from '../command.js';
import { identityOf } from '../describe.js';
import { BAD_INPUT, BAD_PLAY, raiseExitCode } from '../exit-codes.js';
import { Failure } from '../failure.js';
import { playTyped, startAttempt, type Tried } from '../puzzles/attempt.js';
import { numbered, ownMistake, todays, type Chosen } from '../puzzles/choose.js';
import { TASK, describeAnswer, describeTry, drawPuzzle } from '../puzzles/describe.js';
import { resultsOf } from '../puzzles/progress.js';
import { solveAtPrompt } from '../puzzles/prompt.js';
import { namedRules } from '../rules.js';
import { isInteractive, print, printJson } from '../terminal/streams.js';
import { wrap } from '../terminal/words.js';

interface PuzzleOptions {
  readonly level?: Level;
  readonly try?: string;
  readonly answer?: boolean;
  readonly mistake?: string | true;
  readonly nth?: number;
  readonly progress?: boolean;
  readonly json?: boolean;
}

async function showProgress(games: readonly Rules[], json?: boolean): Promise<void> {
  for (const rules of games) {
    const [puzzles, results] = [await loadPuzzles(rules), resultsOf(rules)];
    const counts = LEVELS.map((level) => {
      const numbers = numbersOf(puzzles, level);
      return { level, solved: numbers.filter((number) => isSolved(results.get(number))).length, of: numbers.length };
    });
    const words = counts.map(({ level, solved, of }) => `${solved} of ${of} ${level}`).join(', ');
    if (json) printJson({ ...identityOf(rules), levels: counts, results: Object.fromEntries(results) });
    else print(wrap(`${rules.title}: solved ${words}`));
  }
}

function choose(rules: Rules | undefined, number: number | undefined, options: PuzzleOptions): Promise<Chosen> {
  const { mistake, nth, level } = options;
  if (mistake && rules) throw new Failure('--mistake takes a game that you played, and no name or number');
  if (level && (!rules || number)) throw new Failure('--level goes with a game and no number');
  if (nth && !mistake) throw new Failure('--nth goes with --mistake and a file');
  if (mistake) return ownMistake(mistake === true ? undefined : mistake, nth);
  return rules ? numbered(rules, number, level) : todays();
}

/** Plays moves as far as the first that decides. */
async function tryMoves(attempt: PuzzleAttempt, text: string): Promise<Tried> {
  const [first, ...later] = text.match(new RegExp(`(?:${MOVE_PATTERN})(?![^\\s,;])|[^\\s,;]+`, 'giu')) ?? [''];
  try {
    let tried = await playTyped(attempt, first);
    for (const move of later) if (tried.ruling === 'waiting') tried = await playTyped(attempt, move);
    if (tried.ruling === 'wrong') raiseExitCode(BAD_PLAY);
    return tried;
  } catch (error) {
    if (!(error instanceof PatienceError)) throw error;
    throw new Failure(error.message, '--try', error.code === 'illegal' ? BAD_PLAY : BAD_INPUT);
  }
}

async function puzzle(name: string | undefined, asked: number | undefined, options: PuzzleOptions): Promise<void> {
  const named = await namedRules(name, {});
  if (named && !isBuilder(named)) throw new Failure(`${named.title} has no puzzles`);
  if (options.progress) return showProgress(named ? [named] : PUZZLE_GAMES, options.json);
  const chosen = await choose(named, asked, options);
  const { rules, title, number = null, level = null, answers = null, tempting } = chosen;
  const attempt = startAttempt(chosen, chosen.number);
  const [record, table] = [formatRecord(attempt.start), drawPuzzle(title, attempt.start)];
  const link = number && puzzleAddress(rules, number);
  const tried = options.try === undefined ? undefined : await tryMoves(attempt, options.try);
  if (options.answer) attempt.giveUp();
  if (options.json) {
    const answer = options.answer ? await attempt.findAnswer() : undefined;
    printJson({ ...identityOf(rules), puzzle: number, level, record, answers, tempting, link, tried, answer });
  } else if (tried || options.answer) {
    print(table, ...(tried ? [describeTry(tried)] : []), ...(options.answer ? [await describeAnswer(attempt)] : []));
  } else if (isInteractive()) await solveAtPrompt(attempt, title);
  else print(table, wrap(`${TASK} Add --try MOVE to check one, or --answer.`), ...(link ? [link] : []));
}

export function define(command: Command): void {
  command
    .description('find the move that keeps the win, where the tempting one loses')
    .argument('[game]', 'pas-seul, somerset, klondike or freecell (default: the puzzle of the day)')
    .argument('[n]', 'the puzzle, from 1 (default: the next that you have not solved)', wholeNumber(1))
    .choiceOption('--level <level>', 'take the next puzzle of this level', LEVELS)
    .option('--try <moves>', 'judge a move, after any waiting moves, and say why a wrong one loses')
    .option('--answer', 'show the moves that keep the win, and why the tempting one loses')
    .option('--mistake [file]', 'make a puzzle of the move that lost a game (default: the last game played)')
    .nthOption()
    .exclusiveOption('--progress', 'count the puzzles solved', ['level', 'try', 'answer', 'mistake'])
    .option('--json', 'print one JSON object a line')
    .examples('puzzle', 'puzzle freecell --level hard', 'puzzle somerset 12 --answer', 'puzzle --mistake')
    .action(puzzle);
}
