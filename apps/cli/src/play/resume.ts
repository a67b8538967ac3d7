// The game that `play --resume` goes on with. A game has one copy in the games folder, however it is reached: a second
// would still be offered as unfinished after the game had ended.
import type { AnyGame } from '@patience/engine';
import { hasExpectations } from '@patience/replay/script';
import { SUITS } from '@patience/rules';
import { isUnfinished } from '@patience/session';
import { statSync } from 'node:fs';
import { Failure } from '../failure.js';
import { isSameFile, readText } from '../files.js';
import { FORMATS, formatFor } from '../formats.js';
import type { FileOptions } from '../options.js';
import { namedRules } from '../rules.js';
import { nameOf, openOne } from '../sources.js';
import { Autosave } from './autosave.js';
import { digestOf, digestOfFile } from './digest.js';
import { familyIn, isStored, lastStored, withoutTornLine } from './stored-games.js';
import { StoredSession, type Settings } from './session.js';
import { PlayContext } from './context.js';

/** A game with more events than this is not looked for among the stored ones, as two of them may not fit in memory. */
const MAX_MATCHED: number = 100_000;

interface ResumeOptions extends FileOptions, Settings {
  readonly save?: string;
}

/**
 * Spares playing through thousands of finished games, at a millisecond each. It is `false` only for a game that was
 * resigned, or a builder in which each king's last move came after the last undo and took it home.
 */
function mayBeUnfinished(log: string): boolean {
  const sinceUndo = log.slice(log.lastIndexOf('{"type":"jump"') + 1);
  const isHome = (suit: string): boolean =>
    sinceUndo.startsWith(`"move":"K${suit}-f"`, sinceUndo.lastIndexOf(`"move":"K${suit}-`));
  return (familyIn(log) !== undefined || !SUITS.every(isHome)) && !log.includes('\n{"type":"resign"');
}

export async function resumeLast(options: ResumeOptions): Promise<PlayContext> {
  if (options.deal || options.rule) throw new Failure('a resumed game keeps its own deal and rules');
  const stored = await lastStored(await namedRules(options.game, options), isUnfinished, mayBeUnfinished);
  if (!stored) throw new Failure('there is no unfinished game to resume; start one with: patience play');
  return new PlayContext(new StoredSession(stored.game, options, new Autosave(stored)));
}

export async function resumeFrom(source: string, options: ResumeOptions): Promise<PlayContext> {
  const saveOver = options.save !== undefined && isSameFile(options.save, source) && options.save;
  if (saveOver && hasExpectations(await readText(source, withoutTornLine))) {
    throw new Failure('--save would drop the expect lines of this script; choose another name', source);
  }
  if (saveOver && options.nth)
    throw new Failure('--save would drop any other game in this file; choose another name', source);
  const bytes = isStored(source) && !options.nth ? statSync(source).size : undefined;
  const { game } = await openOne(source, options, withoutTornLine);
  if (bytes !== undefined)
    return new PlayContext(new StoredSession(game, options, new Autosave({ game, file: source, bytes })));

  // A file or link that was made from a stored game says just what that game would say in the same form.
  const digestAsSource = (some: AnyGame): string => digestOf(FORMATS[formatFor(source)](some));
  const digest = digestAsSource(game);
  const cards = JSON.stringify(game.start.cards);
  const stored =
    game.log.length > MAX_MATCHED
      ? undefined
      : await lastStored(
          game.rules,
          (other) => digestAsSource(other) === digest,
          (log) => log.includes(cards),
        );
  const context = new PlayContext(new StoredSession(stored?.game ?? game, options, new Autosave(stored)));
  if (saveOver) context.adopt(saveOver, digestOfFile(source));
  // A board, or a record with notes in it, says more than `save` would write back.
  else if (nameOf(source) === source && digestOfFile(source) === digest) context.adopt(source, digest);
  return context;
}
