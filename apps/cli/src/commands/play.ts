import { GAMES } from '@patience/rules';
import { GRADES } from '@patience/solver';
import { Option, type Command } from 'commander';
import { GAME_HELP, addRuleOptions, dealNumber, examples } from '../options.js';
import { HELP } from '../play/help.js';

export function addPlay(program: Command): void {
  addRuleOptions(program.command('play'))
    .description('play in the terminal, or let a program play over pipes')
    .argument('[game]', `${GAME_HELP} (default: ${GAMES[0].name})`)
    .option('--deal <n>', 'the deal (default: a random one that can be won)', dealNumber)
    .addOption(
      new Option('--grade <grade>', 'how hard a random deal is').choices(GRADES).conflicts(['deal', 'anyDeal']),
    )
    .option('--any-deal', 'let a random deal be unwinnable')
    .option('--resume [file]', 'go on with the last unfinished game, or a file or link')
    .option('--save <file>', 'write the game to a file on leaving')
    .option('--autoplay', 'send safe cards to the foundations by themselves')
    .option('--no-autosave', 'keep no copy of the game for --resume')
    .addHelpText('after', `\n${HELP}`)
    .addHelpText(
      'after',
      examples('play somerset', 'play --resume', 'echo draw | patience play pas-seul --deal 1 --json'),
    )
    .action(async (name, options) => (await import('../play/sitting.js')).play(name, options));
}
