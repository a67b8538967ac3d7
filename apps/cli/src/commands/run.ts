import { scoresOf, type AnyGame } from '@patience/engine';
import { logLines } from '@patience/replay';
import { STATUSES, ScriptChecker, parseExpectation, type ScriptResult, type Solver } from '@patience/replay/script';
import { isDeadEnd, solve } from '@patience/solver';
import { Option, type Command } from 'commander';
import { resolve } from 'node:path';
import { BAD_PLAY } from '../exit-codes.js';
import { Failure, describe, report } from '../failure.js';
import { isSameFile } from '../files.js';
import { addFileOptions, examples, type FileOptions } from '../options.js';
import { Output } from '../output.js';
import { sourcesAt } from '../scripts/folder.js';
import { resultSlips } from '../scripts/result-slips.js';
import { SuiteReport } from '../scripts/suite-report.js';
import { findAll, nameOf, readingOf } from '../sources.js';
import { statusAndMoves } from '../status.js';
import { addBudgetOptions, budgetOf, type BudgetOptions } from '../survey/budget.js';
import { drawMoves, drawPosition } from '../terminal/board.js';
import { identityOf, nameGame, nameResult } from '../terminal/names.js';
import { isOutputClosed, print, printJson, remark } from '../terminal/streams.js';
import { plain, wrap } from '../terminal/words.js';

interface RunOptions extends FileOptions, BudgetOptions {
  readonly expect?: string;
  readonly log?: string;
  readonly junit?: string;
  readonly force?: boolean;
}

/** What `--expect` takes besides a status. */
const SEARCHED: readonly string[] = ['winnable', 'unwinnable', 'dead-end'];

function solverFor(budget: BudgetOptions): Solver {
  return {
    isDeadEnd,
    solve: (rules, position, options) => solve(rules, position, { ...budgetOf(budget), ...options }),
  };
}

/** All that is wrong with one game, as errors to report. */
function faultsOf(file: string, { game, error, unmet, place }: ScriptResult, options: RunOptions): unknown[] {
  const { expect } = options;
  const faults = unmet.map((at) => new Failure(`expected ${at.expected}, but found ${at.found}`, file, BAD_PLAY, at));
  if (!game) return [...faults, error];
  if (expect === undefined) return faults;
  const isSearched = SEARCHED.includes(expect);
  const found = parseExpectation(isSearched ? expect : `status ${expect}`)(game, solverFor(options));
  const account = isSearched ? `found ${found} in ${nameGame(game)}` : `${nameGame(game)}, is ${nameResult(game)}`;
  return found ? [...faults, new Failure(`expected ${expect}, but ${account}`, file, BAD_PLAY, place)] : faults;
}

function fieldsOf(game: AnyGame): object {
  const { rules, start, point } = game;
  const { status, legal } = statusAndMoves(game);
  return { ...identityOf(rules), deal: start.deal ?? null, status, played: point.depth, scores: scoresOf(game), legal };
}

function show(file: string, game: AnyGame, withBoard: boolean): void {
  const { status, legal } = statusAndMoves(game);
  print(wrap(plain(`${file}: ${nameResult(game)} (${nameGame(game)})`)));
  if (withBoard && status !== 'won') {
    print('', drawPosition(game.rules, game.point.position), '', drawMoves('Legal moves', legal));
  }
}

function checkOutputs({ log, junit, json }: RunOptions): void {
  if (junit === '-' && json) throw new Failure('--junit - and --json cannot share standard output');
  if (log && junit && (resolve(log) === resolve(junit) || isSameFile(log, junit))) {
    throw new Failure('--log and --junit need a file each');
  }
}

/** Every game is played even if nobody reads the results, because the exit code and the files speak for them all. */
async function run(names: readonly string[], options: RunOptions): Promise<void> {
  checkOutputs(options);
  const log = options.log === undefined ? undefined : new Output(options.log, options.force);
  const suite = new SuiteReport(options.junit, options.force);
  const checker = new ScriptChecker(solverFor(options));
  const reading = checker.listening(await readingOf(options));
  // A log that an earlier run wrote into the folder would double at each run.
  const sources = names.flatMap((name) => sourcesAt(name, options.log));
  const alone = names.length === 1 && sources[0] === names[0];
  const quiet = options.log === '-' || options.junit === '-';
  let played = false;

  const play = (file: string, open: () => AnyGame): void => {
    const result = checker.check(open);
    const { game, name, unmet } = result;
    const checked = result.checked + (game && options.expect ? 1 : 0);
    const faults = faultsOf(file, result, options);
    if (!quiet && !options.json) {
      if (name) print(plain(`${faults.length === 0 ? 'ok  ' : 'FAIL'} ${file}: ${name}`));
      else if (game) show(file, game, alone && result.checked === 0);
    }
    const failures = faults.map((fault) => report(fault, file));
    suite.add(file, { ...result, checked }, failures);
    if (options.json && !quiet) {
      const { message, place } = failures.at(-1) ?? {};
      const fields = game ? fieldsOf(game) : { error: message, line: place?.line, column: place?.column };
      printJson({ file, name, ...fields, passed: faults.length === 0, checked, unmet });
    }
    if (!game) return;
    for (const slip of resultSlips(game)) remark(describe(new Failure(slip, file, 0, result.place)));
    log?.add(logLines(game));
    played = true;
  };

  for (const source of sources) {
    if (source instanceof Failure) {
      play(source.source, () => {
        throw source;
      });
    } else {
      for await (const open of findAll(source, reading)) play(nameOf(source), () => open().game);
    }
  }
  if (played) log?.finish();
  await suite.finish();
  if ((!alone || suite.isSuite) && !isOutputClosed()) (options.json || quiet ? remark : print)(suite.totals);
}

export function define(command: Command): void {
  addFileOptions(addBudgetOptions(command))
    .description('play scripts, check what they expect, and say how each game stands')
    .argument('<file...>', 'records, logs, deals, links or folders; - is standard input')
    .addOption(
      new Option('--expect <status>', 'exit with 1 unless every game ends so').choices([...STATUSES, ...SEARCHED]),
    )
    .option('--log <file>', "write the games' event logs")
    .option('--junit <file>', 'write a report in JUnit XML')
    .option('--force', 'let --log and --junit replace a file')
    .addHelpText(
      'after',
      examples(
        'run examples/somerset.patience --expect won',
        'run examples/rules --junit report.xml',
        'run games/*.patience --json',
        'echo "draw expect stock 33" | patience run - --game pas-seul --deal 1',
      ),
    )
    .action(run);
}
