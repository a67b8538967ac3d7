// One run of `patience play`, from the deal or the saved game to the goodbye.
import { newGame } from '@patience/engine';
import { formatRecord } from '@patience/replay';
import { GAMES, findGame, isBuilder } from '@patience/rules';
import { isUnfinished } from '@patience/session';
import { GRADES } from '@patience/solver';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { dealNumber, gameAndDeal } from '../arguments.js';
import { GAME_HELP, type Command } from '../command.js';
import { nameGame, nameResult } from '../describe.js';
import { exitCodeOf, raiseExitCode } from '../exit-codes.js';
import { Failure, report } from '../failure.js';
import { isSameFile } from '../files.js';
import { checkFree } from '../output.js';
import { listCommands } from '../play/help.js';
import { playOverPipe } from '../play/pipe.js';
import { dailyGame, pickDeal } from '../play/random-deal.js';
import { resumeFrom, resumeLast } from '../play/resume.js';
import { Sitting, StoredSession, type PlayOptions } from '../play/session.js';
import { playOnScreen } from '../play/terminal.js';
import { isModule } from '../rules-module.js';
import { chosenRules } from '../rules.js';
import { isInteractive, remark } from '../terminal/streams.js';
import { plain, wrap } from '../terminal/words.js';

/** The options, with the game, the deal or the file that the arguments give. */
function withArguments(first: string | undefined, second: string | undefined, options: PlayOptions): PlayOptions {
  const { daily, resume } = options;
  // In `play --daily somerset`, the game stands where a date may.
  if (!first && typeof daily === 'string' && findGame(daily)) return { ...options, game: daily, daily: true };
  const [name, deal] = gameAndDeal(first, second, options.deal);
  const isFile = !resume && name !== undefined && !findGame(name) && existsSync(name);
  return isFile ? { ...options, deal, resume: name } : { ...options, deal, game: name };
}

async function openSession(options: PlayOptions): Promise<StoredSession> {
  const { resume, deal, daily, save } = options;
  if (daily !== undefined && (deal ?? resume) !== undefined) {
    throw new Failure("--daily chooses the deal, so leave out the deal's number or file");
  }
  if (resume === '-') throw new Failure('play reads its moves from standard input, so --resume needs a file');
  if (options.nth && typeof resume !== 'string') throw new Failure('give the file that --nth is meant for');
  if (save === '-') throw new Failure('--save needs the name of a file');
  const writesBack = typeof resume === 'string' && save !== undefined && isSameFile(save, resume);
  checkFree(save, writesBack, 'go on with it by --resume');
  if (resume !== undefined) return resume === true ? resumeLast(options) : resumeFrom(resume, options);
  const rules = await chosenRules(options.game, options, GAMES[0]);
  if (daily !== undefined) return new StoredSession(await dailyGame(rules, daily), options);
  return new StoredSession(newGame(rules, deal ?? (await pickDeal(rules, options))), options);
}

/** Saves, and says where the last game is. The record of any that could be kept nowhere is printed, so that it is not lost. */
function leave({ session, earlier }: Sitting, { save, autosave, json, rules }: PlayOptions): void {
  try {
    if (save !== undefined) session.save(save);
  } catch (error) {
    report(error);
    if (!autosave) remark("Here is the game's record:", '', formatRecord(session.game));
  }
  for (const { game, unsaved } of [...earlier, session]) {
    if (unsaved) remark(`patience: ${plain(unsaved)}. Here is its record:`, '', formatRecord(game));
  }
  const last = [...earlier, session].findLast((each) => each.autosave.file && !each.unsaved);
  if (json || !last?.autosave.file) return;
  remark(wrap(`${nameGame(last.game)}: ${nameResult(last.game)}.`), `Kept in ${plain(last.autosave.file)}`);
  // A saved game never loads code, so its module must be named again.
  const module = isModule(rules) ? ` --rules ${plain(/^[\w./\\:-]+$/.test(rules) ? rules : `"${rules}"`)}` : '';
  if (isUnfinished(last.game)) remark(`To go on: patience play --resume${module}`);
  remark(`To look back: patience review${module}, or patience replay${module}`);
}

async function play(options: PlayOptions): Promise<void> {
  const sitting = new Sitting(await openSession(options));
  const { rules } = sitting.session.game;
  if (options.autoplay && !isBuilder(rules)) throw new Failure(`${rules.title} has no safe autoplay`);
  // A signal ends the input, and not the process, so that the game is still saved. A second one is not caught.
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => {
      raiseExitCode(exitCodeOf(signal));
      stop.abort();
    });
  }
  try {
    if (!options.json && isInteractive()) await playOnScreen(sitting, stop.signal);
    else await Promise.race([playOverPipe(sitting, options.json), once(stop.signal, 'abort')]);
  } finally {
    leave(sitting, options);
  }
  // Input that is still open, or replies that nobody is reading, would keep the process alive.
  if (stop.signal.aborted) process.exit();
}

export function define(command: Command): void {
  const dailyHelp = 'the daily deal of a date such as 2027-01-02 (default: today)';
  command
    .description('play in the terminal, or let a program play over pipes')
    .argument('[game]', `${GAME_HELP} (default: ${GAMES[0].name}); or a file, as for --resume`)
    .argument('[n]', 'the same as --deal')
    .ruleOptions()
    .option('--deal <n>', 'the deal (default: a random one that the hints win)', dealNumber)
    .choiceOption('--grade <grade>', 'how hard a random deal is', GRADES, ['deal', 'anyDeal'])
    .exclusiveOption('--winnable', 'let a random deal need its hidden cards known', ['deal', 'anyDeal'])
    .exclusiveOption('--daily [date]', dailyHelp, ['grade', 'winnable', 'anyDeal', 'resume'])
    .option('--any-deal', 'let a random deal be unwinnable')
    .option('--resume [file]', 'go on with the last unfinished game, or a file or link')
    .nthOption()
    .option('--save <file>', 'write the game to a file on leaving')
    .option('--autoplay', 'send safe cards home by themselves, and finish a sure win')
    .option('--no-autosave', 'keep no copy of the game for --resume')
    .addHelpText('after', () => `\n${listCommands()}`)
    .examples(
      'play somerset',
      'play klondike --daily',
      'play --resume',
      'echo draw | patience play pas-seul --deal 1 --json',
    )
    .action((first, second, options) => play(withArguments(first, second, options)));
}
