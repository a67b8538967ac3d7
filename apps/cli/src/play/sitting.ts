// One sitting at the table, from the deal or the saved game to the goodbye.
import { newGame, statusOf } from '@patience/engine';
import { formatRecord } from '@patience/replay';
import { GAMES } from '@patience/rules';
import { Failure } from '../failure.js';
import { checkFree, readText } from '../files.js';
import type { RuleOptions } from '../options.js';
import { chosenRules, namedRules } from '../rules.js';
import { nameOf, openOne } from '../sources.js';
import { nameGame } from '../terminal/board.js';
import { count, plain, remark, wrap } from '../terminal/output.js';
import { isInteractive } from '../terminal/screen.js';
import { lastUnfinished } from './autosave.js';
import { playOverPipe } from './pipe.js';
import { Session, pickDeal, type Settings } from './session.js';
import { Table } from './table.js';
import { playOnScreen } from './terminal.js';

interface PlayOptions extends RuleOptions, Settings {
  readonly deal?: number;
  readonly resume?: string | true;
  readonly save?: string;
}

async function setTable(name: string | undefined, options: PlayOptions): Promise<Table> {
  const { resume, deal, save } = options;
  if (resume === '-') throw new Failure('play reads its moves from standard input, so --resume needs a file');
  if (save !== resume) checkFree(save, false, 'go on with it by --resume');
  if (resume === undefined) {
    const rules = await chosenRules(name, options, GAMES[0]);
    return new Table(new Session(newGame(rules, deal ?? pickDeal(rules, options)), options));
  }
  if (resume === true) {
    if (deal || options.rule) throw new Failure('a resumed game keeps its own deal and rules');
    const { game, autosave } = await lastUnfinished((await namedRules(name, options))?.name);
    return new Table(new Session(game, options, autosave));
  }
  const table = new Table(new Session((await openOne(resume, { ...options, game: name })).game, options));
  if (nameOf(resume) === resume) table.adopt(resume, save === resume ? await readText(resume) : undefined);
  return table;
}

/** Says where the game is. If it could be kept nowhere, its record is printed, so that it is not lost. */
function takeLeave({ game, autosave, unsaved }: Session, quiet: boolean): void {
  if (unsaved) return remark(`patience: ${plain(unsaved)}. Here is its record:\n\n${formatRecord(game)}`);
  if (quiet || !autosave.file) return;
  const status = statusOf(game);
  remark(wrap(`${nameGame(game)}: ${status} after ${count(game.point.depth, 'move')}.`));
  remark(`Kept in ${plain(autosave.file)}`);
  if (status === 'playing' || status === 'lost') remark('To go on: patience play --resume');
}

export async function play(name: string | undefined, options: PlayOptions): Promise<void> {
  const table = await setTable(name, options);
  if (!options.json && isInteractive()) await playOnScreen(table);
  else await playOverPipe(table, options.json);
  takeLeave(table.session, options.json === true);
  if (options.save !== undefined) await table.save(options.save);
}
