#!/usr/bin/env node
import { CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { Command } from './command.js';
import { BAD_INPUT } from './exit-codes.js';
import { report } from './failure.js';
import { remark, write } from './terminal/streams.js';
import { lineWidth, plain, wrap } from './terminal/words.js';

/** Each command's file, in the order that help lists them. */
const COMMANDS: Readonly<Record<string, () => Promise<{ define(command: Command): void }>>> = {
  play: () => import('./commands/play.js'),
  games: () => import('./commands/games.js'),
  deal: () => import('./commands/deal.js'),
  run: () => import('./commands/run.js'),
  replay: () => import('./commands/replay.js'),
  solve: () => import('./commands/solve.js'),
  odds: () => import('./commands/odds.js'),
  hint: () => import('./commands/hint.js'),
  autoplay: () => import('./commands/autoplay.js'),
  review: () => import('./commands/review.js'),
  puzzle: () => import('./commands/puzzle.js'),
  link: () => import('./commands/link.js'),
  convert: () => import('./commands/convert.js'),
};

/** A command loads only itself. Help, and the suggestion after a typo, need them all. */
function commandsFor(word: string): string[] {
  if (Object.hasOwn(COMMANDS, word)) return [word];
  return word === '--version' ? [] : Object.keys(COMMANDS);
}

async function main(): Promise<void> {
  // An error in an event handler, or in a promise that nothing awaits, gets one line like any other.
  process.on('uncaughtException', (error) => process.exit(report(error).exitCode));
  const program = new Command('patience')
    .description('Play, replay and study games of solitaire.')
    .version(manifest.version)
    .exitOverride()
    .configureHelp({ helpWidth: lineWidth(), subcommandTerm: (sub) => sub.name() })
    .configureOutput({
      writeOut: write,
      writeErr: (text) => remark(text.trimEnd()),
      outputError: (text, writeErr) => writeErr(wrap(text.split('\n').map(plain).join('\n'))),
    })
    .showHelpAfterError('(add --help for usage and examples)')
    .examples('play somerset', 'solve pas-seul --deal 1', 'help run');
  for (const name of commandsFor(process.argv[2])) (await COMMANDS[name]()).define(program.command(name));
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode && BAD_INPUT;
    else report(error);
  }
}

void main();
