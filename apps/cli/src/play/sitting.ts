// One sitting at the table, from the deal or the saved game to the goodbye.
import { newGame } from '@patience/engine';
import { formatRecord } from '@patience/replay';
import { GAMES } from '@patience/rules';
import { Failure } from '../failure.js';
import { checkFree, readText } from '../files.js';
import type { RuleOptions } from '../options.js';
import { chosenRules, namedRules } from '../rules.js';
import { nameOf, openOne } from '../sources.js';
import { isUnfinished } from '../standing.js';
import { nameGame, nameResult } from '../terminal/names.js';
import { isInteractive } from '../terminal/screen.js';
import { remark } from '../terminal/streams.js';
import { plain, wrap } from '../terminal/words.js';
import { Autosave } from './autosave.js';
import { lastKept } from './kept.js';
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
    const kept = await lastKept((await namedRules(name, options))?.name, isUnfinished);
    if (!kept) throw new Failure('there is no unfinished game to resume; start one with: patience play');
    return new Table(new Session(kept.game, options, new Autosave(kept)));
  }
  const table = new Table(new Session((await openOne(resume, { ...options, game: name })).game, options));
  if (nameOf(resume) === resume) table.adopt(resume, save === resume ? await readText(resume) : undefined);
  return table;
}

/** Says where the last game is. The record of any that could be kept nowhere is printed, so that it is not lost. */
function takeLeave(sessions: readonly Session[], quiet: boolean): void {
  for (const { game, unsaved } of sessions) {
    if (unsaved) remark(`patience: ${plain(unsaved)}. Here is its record:`, '', formatRecord(game));
  }
  const last = sessions.findLast(({ autosave, unsaved }) => autosave.file && !unsaved);
  if (quiet || !last?.autosave.file) return;
  remark(wrap(`${nameGame(last.game)}: ${nameResult(last.game)}.`), `Kept in ${plain(last.autosave.file)}`);
  if (isUnfinished(last.game)) remark('To go on: patience play --resume');
  remark('To look back: patience review, or patience replay');
}

export async function play(name: string | undefined, options: PlayOptions): Promise<void> {
  const table = await setTable(name, options);
  if (!options.json && isInteractive()) await playOnScreen(table);
  else await playOverPipe(table, options.json);
  takeLeave(table.sessions, options.json === true);
  if (options.save !== undefined) await table.save(options.save);
}
