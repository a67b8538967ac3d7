// One run of `patience play`, from the deal or the saved game to the goodbye.
import { newGame } from '@patience/engine';
import { formatRecord } from '@patience/replay';
import { GAMES, isBuilder } from '@patience/rules';
import { isUnfinished } from '@patience/session';
import { once } from 'node:events';
import { exitCodeOf, raiseExitCode } from '../exit-codes.js';
import { Failure, report } from '../failure.js';
import { isSameFile } from '../files.js';
import type { RuleOptions } from '../options.js';
import { checkFree } from '../output.js';
import { chosenRules } from '../rules.js';
import { isModule } from '../rules-module.js';
import { nameGame, nameResult } from '../terminal/names.js';
import { isInteractive } from '../terminal/screen.js';
import { remark } from '../terminal/streams.js';
import { plain, wrap } from '../terminal/words.js';
import { playOverPipe } from './pipe.js';
import { dailyGame, pickDeal } from './random-deal.js';
import { resumeFrom, resumeLast } from './resume.js';
import { StoredSession, type Settings } from './session.js';
import { PlayContext } from './context.js';
import { playOnScreen } from './terminal.js';

interface PlayOptions extends RuleOptions, Settings {
  readonly deal?: number;
  readonly daily?: string | true;
  readonly resume?: string | true;
  readonly nth?: number;
  readonly save?: string;
}

async function openContext(name: string | undefined, options: PlayOptions): Promise<PlayContext> {
  const { resume, deal, daily, save } = options;
  if (daily !== undefined && (deal ?? resume) !== undefined) {
    throw new Failure("--daily chooses the deal, so leave out the deal's number or file");
  }
  if (resume === '-') throw new Failure('play reads its moves from standard input, so --resume needs a file');
  if (options.nth && typeof resume !== 'string') throw new Failure('give the file that --nth is meant for');
  if (save === '-') throw new Failure('--save needs the name of a file');
  const writesBack = typeof resume === 'string' && save !== undefined && isSameFile(save, resume);
  checkFree(save, writesBack, 'go on with it by --resume');
  if (resume === true) return resumeLast({ ...options, game: name });
  if (resume !== undefined) return resumeFrom(resume, { ...options, game: name });
  const rules = await chosenRules(name, options, GAMES[0]);
  const game =
    daily === undefined ? newGame(rules, deal ?? (await pickDeal(rules, options))) : await dailyGame(rules, daily);
  return new PlayContext(new StoredSession(game, options));
}

/** Says where the last game is. The record of any that could be kept nowhere is printed, so that it is not lost. */
function reportSaves(sessions: readonly StoredSession[], { json, rules }: PlayOptions): void {
  for (const { game, unsaved } of sessions) {
    if (unsaved) remark(`patience: ${plain(unsaved)}. Here is its record:`, '', formatRecord(game));
  }
  const last = sessions.findLast(({ autosave, unsaved }) => autosave.file && !unsaved);
  if (json || !last?.autosave.file) return;
  remark(wrap(`${nameGame(last.game)}: ${nameResult(last.game)}.`), `Kept in ${plain(last.autosave.file)}`);
  // A saved game never loads code, so its module must be named again.
  const module = isModule(rules) ? ` --rules ${plain(/^[\w./\\:-]+$/.test(rules) ? rules : `"${rules}"`)}` : '';
  if (isUnfinished(last.game)) remark(`To go on: patience play --resume${module}`);
  remark(`To look back: patience review${module}, or patience replay${module}`);
}

/** A signal ends the input, and not the process, so that the game is still saved. A second one is not caught. */
function stopSignal(): AbortSignal {
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => {
      raiseExitCode(exitCodeOf(signal));
      stop.abort();
    });
  }
  return stop.signal;
}

function saveOnLeaving(context: PlayContext, file: string): void {
  try {
    context.save(file);
  } catch (error) {
    report(error);
    if (!context.session.settings.autosave) remark("Here is the game's record:", '', formatRecord(context.game));
  }
}

export async function play(name: string | undefined, options: PlayOptions): Promise<void> {
  const context = await openContext(name, options);
  const { rules } = context.game;
  if (options.autoplay && !isBuilder(rules)) throw new Failure(`${rules.title} has no safe autoplay`);
  const signal = stopSignal();
  try {
    if (!options.json && isInteractive()) await playOnScreen(context, signal);
    else await Promise.race([playOverPipe(context, options.json, signal), once(signal, 'abort')]);
  } finally {
    if (options.save !== undefined) saveOnLeaving(context, options.save);
    reportSaves(context.sessions, options);
  }
  // Replies that nobody is reading would keep the process alive.
  if (signal.aborted) process.exit();
}
