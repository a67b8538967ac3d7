import { statusOf, type Game, type Status } from '@patience/engine';
import { logLines } from '@patience/replay';
import { Option, type Command } from 'commander';
import { BAD_PLAY } from '../exit-codes.js';
import { Failure, WHOLE_FILE, report } from '../failure.js';
import { addFileOptions, examples, type FileOptions } from '../options.js';
import { Output } from '../output.js';
import { findAll, nameOf, readingOf, type Opened } from '../sources.js';
import { statusAndMoves } from '../status.js';
import { drawMoves, drawPosition } from '../terminal/board.js';
import { identityOf, nameGame, nameResult } from '../terminal/names.js';
import { print, printJson } from '../terminal/streams.js';
import { plain, wrap } from '../terminal/words.js';

interface RunOptions extends FileOptions {
  readonly expect?: Status;
  readonly log?: string;
  readonly force?: boolean;
}

const STATUSES: readonly Status[] = ['playing', 'won', 'lost', 'resigned'];

function show(file: string, game: Game, withBoard: boolean, { json, log }: RunOptions): void {
  if (log === '-') return;
  const { rules, start, point } = game;
  const { status, legal } = statusAndMoves(game);
  if (json)
    return printJson({ file, ...identityOf(rules), deal: start.deal ?? null, status, played: point.depth, legal });
  print(wrap(`${plain(file)}: ${nameResult(game)} (${nameGame(game)})`));
  if (withBoard && status !== 'won')
    print('', drawPosition(rules, point.position), '', drawMoves('Legal moves', legal));
}

function checkStatus(file: string, game: Game, expected: Status | undefined): void {
  if (expected === undefined || statusOf(game) === expected) return;
  const found = `${nameGame(game)}, is ${nameResult(game)}`;
  report(new Failure(`expected ${expected}, but ${found}`, file, BAD_PLAY, WHOLE_FILE));
}

/** Every game is played even if nobody reads the results, because the exit code and the log speak for them all. */
async function run(files: readonly string[], options: RunOptions): Promise<void> {
  const log = options.log ? new Output(options.log, options.force) : undefined;
  const reading = await readingOf(options);
  let played = false;
  for (const source of files) {
    const file = nameOf(source);
    const fail = (error: unknown): void => {
      const { message, place } = report(error);
      if (options.json) printJson({ file, error: message, line: place?.line, column: place?.column });
    };
    const play = (open: () => Opened): void => {
      let game: Game;
      try {
        game = open().game;
      } catch (error) {
        return fail(error);
      }
      show(file, game, files.length === 1, options);
      checkStatus(file, game, options.expect);
      log?.add(logLines(game));
      played = true;
    };
    for await (const open of findAll(source, reading)) play(open);
  }
  if (played) log?.finish();
}

export function define(command: Command): void {
  addFileOptions(command)
    .description('play scripts, and say how each game stands')
    .argument('<file...>', 'records, logs, deals or links; - is standard input')
    .addOption(new Option('--expect <status>', 'exit with 1 unless every game ends so').choices(STATUSES))
    .option('--log <file>', "write the games' event logs")
    .option('--force', 'let --log replace a file')
    .addHelpText(
      'after',
      examples(
        'run examples/somerset.patience --expect won',
        'run games/*.patience --json',
        'echo "draw draw" | patience run - --game pas-seul --deal 1',
      ),
    )
    .action(run);
}
