import { gameAfter, newGame, type AnyGame } from '@patience/engine';
import { formatRecord } from '@patience/replay';
import { findGame, type AnyRules } from '@patience/rules';
import { existsSync } from 'node:fs';
import { gameAndDeal } from '../arguments.js';
import { budgetOf, type BudgetOptions, type Command, type FileOptions, type SurveyOptions } from '../command.js';
import { dealFields, nameGame } from '../describe.js';
import { Failure } from '../failure.js';
import { exported, formatFor } from '../formats.js';
import { Output } from '../output.js';
import { GAME_NAMES, chosenRules } from '../rules.js';
import { forEachGame } from '../sources.js';
import { csvLine } from '../survey/csv.js';
import { onThreads } from '../survey/pool.js';
import { survey } from '../survey/survey.js';
import { timedSolve, type Solved } from '../survey/tasks.js';
import { print, printJson, remark, toJson } from '../terminal/streams.js';
import { count, didYouMean, wrap } from '../terminal/words.js';

interface SolveOptions extends FileOptions, SurveyOptions, BudgetOptions {
  readonly shorten?: boolean;
  readonly out?: string;
  readonly force?: boolean;
}

function csvOf(rules: AnyRules, deal: number | undefined, { verdict, moves, nodes, ms }: Solved): string {
  const length = verdict === 'winnable' ? moves.length : undefined;
  return csvLine(rules, { deal, verdict, length, nodes, ms, moves: moves.join(' ') });
}

function describe({ verdict, moves, ms }: Solved): string {
  return `${verdict}${moves.length > 0 ? ` in ${count(moves.length, 'move')}` : ''} (${Math.ceil(ms)} ms)`;
}

/** The game with the win played out. */
function withWin(game: AnyGame, { moves }: Solved): AnyGame {
  // A win may start from where its player resigned, and a resigned game takes no more moves.
  return moves.reduce<AnyGame>(gameAfter, { ...game, resigned: false });
}

async function solveRange(name: string | undefined, options: SolveOptions): Promise<void> {
  const { out, json, csv, shorten = out !== undefined } = options;
  if (options.deal !== undefined) throw new Failure('give --deal or --deals, not both');
  if (out !== undefined && out !== '-') throw new Failure("a range's records are streamed; use --out - > FILE");
  if (name !== undefined && options.game !== undefined && findGame(name) !== findGame(options.game)) {
    throw new Failure('name the game once');
  }
  const rules = await chosenRules(name ?? options.game, options);
  const runner = onThreads('solve', [rules], options.rules, { ...budgetOf(options), shorten });
  await survey([runner], options, (deal, solved) => {
    if (csv) return [csvOf(rules, deal, solved)];
    if (out) return solved.verdict === 'winnable' ? [formatRecord(withWin(newGame(rules, deal), solved))] : [];
    return [json ? toJson({ deal, ...solved }) : `Deal ${deal}: ${describe(solved)}`];
  });
}

/** A word that is neither a game nor a file is a mistyped game if it looks like one, or only `--deal` comes with it. */
function isFile(subject: string, { game, rules, deal }: SolveOptions): boolean {
  // A game's name is no use without a deal, so then a file of that name is what is meant.
  if (findGame(subject) && game === undefined) return deal === undefined && existsSync(subject);
  if (subject === '-' || existsSync(subject) || (game !== undefined && rules === undefined)) return true;
  return deal === undefined && didYouMean(subject, GAME_NAMES) === '';
}

async function dealToSolve(name: string | undefined, options: SolveOptions): Promise<AnyGame> {
  const rules = await chosenRules(name ?? options.game, options);
  if (options.deal === undefined) throw new Failure('say which deal to solve, as in --deal 1 or --deals 1..100');
  return newGame(rules, options.deal);
}

async function solve(subject: string | undefined, options: SolveOptions): Promise<void> {
  const { out, force, json, csv, shorten = true } = options;
  if (out === '-' && (json || csv))
    throw new Failure(`--out - and --${json ? 'json' : 'csv'} cannot share standard output`);
  if (options.deals || options.shard) return solveRange(subject, options);
  const output = out === undefined ? undefined : new Output(out, force);
  const format = formatFor(out ?? '-');
  let wins = 0;
  const solveGame = (game: AnyGame): void => {
    const solved = timedSolve(game.rules, game.point.position, { ...budgetOf(options), shorten });
    const from = game.point.depth > 0 ? `, after move ${game.point.depth}` : '';
    if (json) printJson({ ...dealFields(game), ...solved });
    else if (csv) print(csvOf(game.rules, game.start.deal, solved));
    else if (out !== '-')
      print(wrap(`${nameGame(game)}${from}: ${describe(solved)}\n${solved.moves.join(' ')}`.trim()));
    if (solved.verdict !== 'winnable') return;
    if (wins++ > 0 && format === 'record') output?.add(['\n']);
    output?.add(exported(format, withWin(game, solved)));
  };
  if (subject !== undefined && isFile(subject, options)) await forEachGame(subject, options, solveGame);
  else solveGame(await dealToSolve(subject, options));
  if (wins > 0) output?.finish();
  else if (output) remark('No win was found, so no record was written.');
}

export function define(command: Command): void {
  command
    .description("decide deals, or the position at a game's end, with every card known")
    .argument('[game-or-file]', 'a game, with --deal or --deals; or else a file')
    .argument('[n]', 'the same as --deal')
    .surveyOptions()
    .budgetOptions()
    .fileOptions("the deal to solve, or the file's deal")
    .option('--shorten', 'shorten the wins in a range too, which takes longer')
    .option('--out <file>', 'write the win as a record, or a log for .jsonl; - is standard output')
    .option('--force', 'let --out replace a file')
    .examples(
      'solve somerset --deal 2 --out win.patience',
      'solve pas-seul --deals 1..1000 --time-limit 10 --json',
      'solve freecell --deals 1,617,11980..11984 --csv',
      'solve game.patience',
    )
    .action((first, second, options) => {
      // A file's name may be a number.
      if (second === undefined && existsSync(first ?? '')) return solve(first, options);
      const [subject, deal] = gameAndDeal(first, second, options.deal);
      return solve(subject, { ...options, deal });
    });
}
