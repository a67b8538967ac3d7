// The game that `play --resume` goes on with. A game has one copy in the games folder, however it is reached: a second
// would still be offered as unfinished after the game had ended.
import type { AnyGame } from '@patience/engine';
import { hasExpectations } from '@patience/replay/script';
import { SUITS } from '@patience/rules';
import { isUnfinished } from '@patience/session';
import { statSync } from 'node:fs';
import { Failure } from '../failure.js';
import { isSameFile, readText } from '../files.js';
import { exported, formatFor } from '../formats.js';
import { namedRules } from '../rules.js';
import { nameOf, openOne } from '../sources.js';
import { Autosave } from './autosave.js';
import { digestOf, digestOfFile } from './digest.js';
import { StoredSession, type PlayOptions } from './session.js';
import { familyIn, isStored, lastStored, withoutTornLine } from './stored-games.js';

/** A game with more events than this is not looked for among the stored ones, as two of them may not fit in memory. */
const MAX_MATCHED: number = 100_000;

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

export async function resumeLast(options: PlayOptions): Promise<StoredSession> {
  if (options.deal || options.rule) throw new Failure('a resumed game keeps its own deal and rules');
  const stored = await lastStored(await namedRules(options.game, options), isUnfinished, mayBeUnfinished);
  if (!stored) throw new Failure('there is no unfinished game to resume; start one with: patience play');
  return new StoredSession(stored.game, options, new Autosave(stored.file, stored.bytes));
}

export async function resumeFrom(source: string, options: PlayOptions): Promise<StoredSession> {
  const savesOver = options.save !== undefined && isSameFile(options.save, source) && options.save;
  const drops = (what: string): Failure => new Failure(`--save would drop ${what}; choose another name`, source);
  if (savesOver && hasExpectations(await readText(source, withoutTornLine))) {
    throw drops('the expect lines of this script');
  }
  if (savesOver && options.nth) throw drops('any other game in this file');
  const bytes = isStored(source) && !options.nth ? statSync(source).size : undefined;
  const { game } = await openOne(source, { ...options, mayBeTorn: true });
  if (bytes !== undefined) return new StoredSession(game, options, new Autosave(source, bytes));

  // A file or link that was made from a stored game says just what that game would say in the same form.
  const digestAsSource = (some: AnyGame): string => digestOf(exported(formatFor(source), some));
  const [digest, cards] = [digestAsSource(game), JSON.stringify(game.start.cards)];
  const isSame = (other: AnyGame): boolean => digestAsSource(other) === digest;
  const isMatched = game.log.length <= MAX_MATCHED;
  const stored = isMatched ? await lastStored(game.rules, isSame, (log) => log.includes(cards)) : undefined;
  const session = new StoredSession(stored?.game ?? game, options, new Autosave(stored?.file, stored?.bytes));
  // A board, or a record with notes in it, says more than `save` would write back.
  if (savesOver || (nameOf(source) === source && digestOfFile(source) === digest)) session.adopt(savesOver || source);
  return session;
}
