import { scoresOf, type AnyGame } from '@patience/engine';
import { logLines } from '@patience/replay';
import { STATUSES, ScriptChecker, parseExpectation, type ScriptResult, type Solver } from '@patience/replay/script';
import { isDeadEnd, solve } from '@patience/solver';
import { resolve } from 'node:path';
import { budgetOf, type BudgetOptions, type Command, type FileOptions } from '../command.js';
import { dealFields, nameGame, nameResult, statusAndMoves } from '../describe.js';
import { BAD_PLAY } from '../exit-codes.js';
import { Failure, describe, report } from '../failure.js';
import { isSameFile } from '../files.js';
import { Output } from '../output.js';
import { sourcesAt } from '../scripts/folder.js';
import { resultSlips } from '../scripts/result-slips.js';
import { findAll, nameOf, readingOf } from '../sources.js';
import { drawMoves, drawPosition } from '../terminal/board.js';
import { isOutputClosed, print, printJson, remark } from '../terminal/streams.js';
import { count, plain, wrap } from '../terminal/words.js';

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
  return { ...dealFields(game), ...statusAndMoves(game), played: game.point.depth, scores: scoresOf(game) };
}

function show(file: string, game: AnyGame, withBoard: boolean): void {
  const { status, legal } = statusAndMoves(game);
  print(wrap(plain(`${file}: ${nameResult(game)} (${nameGame(game)})`)));
  if (withBoard && status !== 'won') {
    print('', drawPosition(game.rules, game.point.position), '', drawMoves('Legal moves', legal));
  }
}

function refuseFolder(folder: string): never {
  throw new Failure('this folder holds no *.patience or *.jsonl file to run', folder);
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
  const { json, force } = options;
  const [log, xml] = [options.log, options.junit].map((file) => (file === undefined ? file : new Output(file, force)));
  const junit = xml && new (await import('../scripts/junit.js')).JunitReport();
  const checker = new ScriptChecker(solverFor(options));
  const reading = checker.listening(await readingOf(options));
  const quiet = options.log === '-' || options.junit === '-';
  const totals = { passed: 0, failed: 0, checked: 0, played: 0 };
  let alone = names.length === 1;

  const play = (file: string, open: () => AnyGame): void => {
    const result = checker.check(open);
    const { game, name, unmet } = result;
    const checked = result.checked + (game && options.expect ? 1 : 0);
    const faults = faultsOf(file, result, options);
    const passed = faults.length === 0;
    if (!quiet && !json && name) print(plain(`${passed ? 'ok  ' : 'FAIL'} ${file}: ${name}`));
    if (!quiet && !json && !name && game) show(file, game, alone && result.checked === 0);
    const failures = faults.map((fault) => report(fault, file));
    junit?.add(file, result, failures);
    totals[passed ? 'passed' : 'failed']++;
    totals.checked += checked;
    if (json && !quiet) {
      const { message, place } = failures.at(-1) ?? {};
      const fields = game ? fieldsOf(game) : { error: message, line: place?.line, column: place?.column };
      printJson({ file, name, ...fields, passed, checked, unmet });
    }
    if (!game) return;
    for (const slip of resultSlips(game)) remark(describe(new Failure(slip, file, 0, result.place)));
    log?.add(logLines(game));
    totals.played++;
  };

  for (const name of names) {
    // A log that an earlier run wrote into the folder would double at each run.
    const sources = sourcesAt(name).filter((file) => file === name || !options.log || !isSameFile(file, options.log));
    alone &&= sources[0] === name;
    if (sources.length === 0) play(name, () => refuseFolder(name));
    for (const source of sources) {
      for await (const open of findAll(source, reading)) play(nameOf(source), () => open().game);
    }
  }
  if (totals.played > 0) log?.finish();
  if (junit) xml?.add([junit.toXml()]).finish();
  const { passed, failed, checked } = totals;
  if (isOutputClosed() || (alone && passed + failed === 1 && checked === 0)) return;
  (json || quiet ? remark : print)(`${passed} passed, ${failed} failed; ${count(checked, 'expectation')} checked`);
}

export function define(command: Command): void {
  command
    .description('play scripts, check what they expect, and say how each game stands')
    .argument('<file...>', 'records, logs, deals, links or folders; - is standard input')
    .budgetOptions()
    .fileOptions()
    .choiceOption('--expect <status>', 'exit with 1 unless every game ends so', [...STATUSES, ...SEARCHED])
    .option('--log <file>', "write the games' event logs")
    .option('--junit <file>', 'write a report in JUnit XML')
    .option('--force', 'let --log and --junit replace a file')
    .examples(
      'run examples/somerset.patience --expect won',
      'run examples/rules --junit report.xml',
      'run games/*.patience --json',
      'echo "draw expect stock 33" | patience run - --game pas-seul --deal 1',
    )
    .action(run);
}
