import { gameAfter, newGame, type AnyGame } from '@patience/engine';
import { formatRecord } from '@patience/replay';
import { findGame, parseDealNumber } from '@patience/rules';
import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { Failure } from '../failure.js';
import { FORMATS, formatFor } from '../formats.js';
import { addFileOptions, dealNumber, examples, withDeal, type FileOptions } from '../options.js';
import { Output } from '../output.js';
import { GAME_NAMES, chosenRules } from '../rules.js';
import { forEachGame } from '../sources.js';
import { didYouMean } from '../suggest.js';
import { addBudgetOptions, budgetOf, type BudgetOptions } from '../survey/budget.js';
import { csvWriter, type Row } from '../survey/csv.js';
import { addSurveyOptions, type SurveyOptions } from '../survey/options.js';
import { onThreads, survey } from '../survey/survey.js';
import { timedSolve, type Solved } from '../survey/tasks.js';
import { identityOf, nameGame } from '../terminal/names.js';
import { isOutputClosed, jsonLine, print, printJson, remark, write } from '../terminal/streams.js';
import { count, wrap } from '../terminal/words.js';

interface SolveOptions extends FileOptions, SurveyOptions, BudgetOptions {
  readonly shorten?: boolean;
  readonly out?: string;
  readonly force?: boolean;
}

function rowOf(deal: number | undefined, { verdict, moves, nodes, ms }: Solved): Row {
  const length = verdict === 'winnable' ? moves.length : undefined;
  return { deal, verdict, length, nodes, ms, moves: moves.join(' ') };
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
  const { out, json, shorten = out !== undefined } = options;
  if (options.deal !== undefined) throw new Failure('give --deal or --deals, not both');
  if (out !== undefined && out !== '-') throw new Failure("a range's records are streamed; use --out - > FILE");
  if (name !== undefined && options.game !== undefined && findGame(name) !== findGame(options.game)) {
    throw new Failure('name the game once');
  }
  const rules = await chosenRules(name ?? options.game, options);
  const csv = options.csv && (await csvWriter());
  const runner = onThreads('solve', [rules], options.rules, { ...budgetOf(options), shorten });
  await survey(runner, options, (deal, [solved]) => {
    if (csv) return csv(rules, rowOf(deal, solved));
    if (out) return solved.verdict === 'winnable' ? `${formatRecord(withWin(newGame(rules, deal), solved))}\n` : '';
    return json ? jsonLine({ deal, ...solved }) : `Deal ${deal}: ${describe(solved)}\n`;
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
  const { out, force, json, shorten = true } = options;
  if (out === '-' && (json || options.csv)) {
    throw new Failure(`--out - and ${json ? '--json' : '--csv'} cannot share standard output`);
  }
  if (options.deals || options.shard) return solveRange(subject, options);
  const output = out === undefined ? undefined : new Output(out, force);
  const csv = options.csv && (await csvWriter());
  const format = formatFor(out ?? '-');
  let wins = 0;
  const solveGame = (game: AnyGame): boolean => {
    const solved = timedSolve(game.rules, game.point.position, { ...budgetOf(options), shorten });
    const from = game.point.depth > 0 ? `, after move ${game.point.depth}` : '';
    const words = wrap(`${nameGame(game)}${from}: ${describe(solved)}\n${solved.moves.join(' ')}`.trimEnd());
    if (json) printJson({ ...identityOf(game.rules), deal: game.start.deal ?? null, ...solved });
    else if (csv) write(csv(game.rules, rowOf(game.start.deal, solved)));
    else if (out !== '-') print(words);
    if (output && solved.verdict === 'winnable') {
      if (wins++ > 0 && format === 'record') output.add(['\n']);
      output.add(FORMATS[format](withWin(game, solved)));
    }
    return !isOutputClosed() || (output !== undefined && out !== '-');
  };
  if (subject !== undefined && isFile(subject, options)) await forEachGame(subject, options, solveGame);
  else solveGame(await dealToSolve(subject, options));
  if (wins > 0) output?.finish();
  else if (output) remark('No win was found, so no record was written.');
}

export function define(command: Command): void {
  addFileOptions(addBudgetOptions(addSurveyOptions(command)), "the deal to solve, or the file's deal")
    .description("decide deals, or the position at a game's end, with every card known")
    .argument('[game-or-file]', 'a game, with --deal or --deals; or else a file')
    .argument('[n]', 'the same as --deal', dealNumber)
    .option('--shorten', 'shorten the wins in a range too, which takes longer')
    .option('--out <file>', 'write the win as a record, or a log for .jsonl; - is standard output')
    .option('--force', 'let --out replace a file')
    .addHelpText(
      'after',
      examples(
        'solve somerset --deal 2 --out win.patience',
        'solve pas-seul --deals 1..1000 --time-limit 10 --json',
        'solve freecell --deals 1,617,11980..11984 --csv',
        'solve game.patience',
      ),
    )
    .action((subject, deal, options) => {
      // With --rules no game is named, so a lone number is the deal.
      const isDeal = options.rules && deal === undefined && /^\d+$/.test(subject) && !existsSync(subject);
      return isDeal
        ? solve(undefined, withDeal(options, parseDealNumber(subject)))
        : solve(subject, withDeal(options, deal));
    });
}
