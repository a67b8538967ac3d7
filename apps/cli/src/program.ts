import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addAutoplay } from './commands/autoplay.js';
import { addConvert } from './commands/convert.js';
import { addDeal } from './commands/deal.js';
import { addGames } from './commands/games.js';
import { addHint } from './commands/hint.js';
import { addLink } from './commands/link.js';
import { addOdds } from './commands/odds.js';
import { addPlay } from './commands/play.js';
import { addReplay } from './commands/replay.js';
import { addReview } from './commands/review.js';
import { addRun } from './commands/run.js';
import { addSolve } from './commands/solve.js';
import { BAD_INPUT, report } from './failure.js';
import { examples } from './options.js';
import { WIDTH, plain, wrap } from './terminal/output.js';

const COMMANDS: readonly ((program: Command) => void)[] = [
  ...[addPlay, addGames, addDeal, addRun, addReplay, addSolve, addOdds],
  ...[addHint, addAutoplay, addReview, addLink, addConvert],
];

/** A reader that has seen enough, such as `head`, is no error. */
function stopAtClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') report(error);
  process.exit();
}

export async function runProgram(): Promise<void> {
  process.stdout.on('error', stopAtClosedPipe);
  process.stderr.on('error', () => process.exit());
  const program = new Command('patience')
    .description('Play, replay and study the solitaire games Pas Seul and Somerset.')
    .version(manifest.version)
    .exitOverride()
    .configureHelp({ helpWidth: Math.min(WIDTH, process.stdout.columns || WIDTH), subcommandTerm: (sub) => sub.name() })
    .configureOutput({ outputError: (text, write) => write(wrap(text.split('\n').map(plain).join('\n'))) })
    .showHelpAfterError('(add --help for usage and examples)')
    .addHelpText('after', examples('play somerset', 'solve pas-seul --deal 1', 'help run'));
  for (const add of COMMANDS) add(program);
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode && BAD_INPUT;
    else report(error);
  }
}
