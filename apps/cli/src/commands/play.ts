import { GAMES, findGame } from '@patience/rules';
import { GRADES } from '@patience/solver';
import { Option, type Command } from 'commander';
import { existsSync } from 'node:fs';
import { GAME_HELP, addRuleOptions, dealNumber, examples, gameAndDeal, nthOption, withDeal } from '../options.js';
import { listCommands } from '../play/help.js';
import { play } from '../play/play.js';

export function define(command: Command): void {
  addRuleOptions(command)
    .description('play in the terminal, or let a program play over pipes')
    .argument('[game]', `${GAME_HELP} (default: ${GAMES[0].name}); or a file, as for --resume`)
    .argument('[n]', 'the same as --deal')
    .option('--deal <n>', 'the deal (default: a random one that the hints win)', dealNumber)
    .addOption(
      new Option('--grade <grade>', 'how hard a random deal is').choices(GRADES).conflicts(['deal', 'anyDeal']),
    )
    .addOption(new Option('--winnable', 'let a random deal need its hidden cards known').conflicts(['deal', 'anyDeal']))
    .addOption(
      new Option('--daily [date]', 'the daily deal of a date such as 2027-01-02 (default: today)').conflicts([
        'grade',
        'winnable',
        'anyDeal',
        'resume',
      ]),
    )
    .option('--any-deal', 'let a random deal be unwinnable')
    .option('--resume [file]', 'go on with the last unfinished game, or a file or link')
    .addOption(nthOption())
    .option('--save <file>', 'write the game to a file on leaving')
    .option('--autoplay', 'send safe cards home by themselves, and finish a sure win')
    .option('--no-autosave', 'keep no copy of the game for --resume')
    .addHelpText('after', () => `\n${listCommands()}`)
    .addHelpText(
      'after',
      examples(
        'play somerset',
        'play klondike --daily',
        'play --resume',
        'echo draw | patience play pas-seul --deal 1 --json',
      ),
    )
    .action((first, second, options) => {
      // In `play --daily somerset`, the game stands where a date may.
      if (first === undefined && typeof options.daily === 'string' && findGame(options.daily)) {
        return play(options.daily, { ...options, daily: true });
      }
      const [name, deal] = gameAndDeal(first, second);
      const isFile = name !== undefined && !findGame(name) && existsSync(name);
      if (isFile && !options.resume) return play(undefined, { ...withDeal(options, deal), resume: name });
      return play(name, withDeal(options, deal));
    });
}
