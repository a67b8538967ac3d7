// The game that `play --resume` goes on with. A game has one copy in the kept folder, however it is reached: a second
// would still be offered as unfinished after the game had ended.
import { statSync } from 'node:fs';
import { Failure } from '../failure.js';
import { isSameFile, readText } from '../files.js';
import { formatFor, formatGame } from '../formats.js';
import type { FileOptions } from '../options.js';
import { namedRules } from '../rules.js';
import { nameOf, openOne } from '../sources.js';
import { isUnfinished } from '../standing.js';
import { Autosave } from './autosave.js';
import { isKept, lastKept, withoutTornLine } from './kept.js';
import { Session, type Settings } from './session.js';
import { Table } from './table.js';

interface ResumeOptions extends FileOptions, Settings {
  readonly save?: string;
}

export async function resumeLast(options: ResumeOptions): Promise<Table> {
  if (options.deal || options.rule) throw new Failure('a resumed game keeps its own deal and rules');
  const kept = await lastKept(await namedRules(options.game, options), isUnfinished);
  if (!kept) throw new Failure('there is no unfinished game to resume; start one with: patience play');
  return new Table(new Session(kept.game, options, new Autosave(kept)));
}

export async function resumeFrom(source: string, options: ResumeOptions): Promise<Table> {
  const bytes = isKept(source) ? statSync(source).size : undefined;
  const { game } = await openOne(source, options, withoutTornLine);
  if (bytes !== undefined) return new Table(new Session(game, options, new Autosave({ game, file: source, bytes })));

  // A file or link that was made from a kept game says just what that game would say in the same form.
  const format = formatFor(source);
  const text = formatGame(game, format);
  const cards = JSON.stringify(game.start.cards);
  const kept = await lastKept(game.rules, (other) => formatGame(other, format) === text, cards);
  const table = new Table(new Session(kept?.game ?? game, options, new Autosave(kept)));
  if (options.save !== undefined && isSameFile(options.save, source)) {
    table.adopt(options.save, await readText(source, withoutTornLine));
  } else if (nameOf(source) === source) {
    table.adopt(source, text);
  }
  return table;
}
