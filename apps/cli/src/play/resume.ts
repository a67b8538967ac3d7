// The game that `play --resume` goes on with. A game has one copy in the kept folder, however it is reached: a second
// would still be offered as unfinished after the game had ended.
import type { Game } from '@patience/engine';
import { statSync } from 'node:fs';
import { Failure } from '../failure.js';
import { isSameFile } from '../files.js';
import { FORMATS, formatFor } from '../formats.js';
import type { FileOptions } from '../options.js';
import { namedRules } from '../rules.js';
import { nameOf, openOne } from '../sources.js';
import { isUnfinished } from '../standing.js';
import { Autosave } from './autosave.js';
import { digestOf, digestOfFile } from './digest.js';
import { isKept, lastKept, withoutTornLine } from './kept.js';
import { Session, type Settings } from './session.js';
import { Table } from './table.js';

/** A game with more events than this is not looked for among the kept ones, as two of them may not fit in memory. */
const MAX_MATCHED: number = 100_000;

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
  const digestAsSource = (some: Game): string => digestOf(FORMATS[formatFor(source)](some));
  const digest = digestAsSource(game);
  const kept =
    game.log.length > MAX_MATCHED
      ? undefined
      : await lastKept(game.rules, (other) => digestAsSource(other) === digest, JSON.stringify(game.start.cards));
  const table = new Table(new Session(kept?.game ?? game, options, new Autosave(kept)));
  if (options.save !== undefined && isSameFile(options.save, source)) table.adopt(options.save, digestOfFile(source));
  else if (nameOf(source) === source) table.adopt(source, digest);
  return table;
}
