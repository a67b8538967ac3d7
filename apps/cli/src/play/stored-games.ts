// The folder in which `play` keeps its games.
import { MAX_TEXT, type AnyGame } from '@patience/engine';
import { readGame } from '@patience/replay';
import { findGame, isSameGame, type AnyRules } from '@patience/rules';
import envPaths from 'env-paths';
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Failure, failureOf } from '../failure.js';
import { isSameFile, readText } from '../files.js';
import { remark } from '../terminal/streams.js';
import { plain } from '../terminal/words.js';

export interface StoredGame {
  readonly game: AnyGame;
  readonly file: string;
  /** The file's size before it was read. */
  readonly bytes: number;
}

const LOG_START: string = '{"type":"deal"';

export function storeFolder(): string {
  return process.env.PATIENCE_HOME || envPaths('patience', { suffix: '' }).data;
}

export function isStored(file: string): boolean {
  return file.endsWith('.jsonl') && existsSync(file) && isSameFile(dirname(realpathSync(file)), storeFolder());
}

/** A power cut can leave half of a log's last event, or half of a character. The whole lines before it are sound. */
export function withoutTornLine(bytes: Buffer): Buffer {
  const end = bytes.lastIndexOf('\n') + 1;
  if (end === 0 || bytes.toString('latin1', 0, LOG_START.length) !== LOG_START) return bytes;
  // An editor may have dropped the last line's end and nothing else. No event is longer than this.
  const last = bytes.toString('utf8', end, end + 7 * MAX_TEXT);
  try {
    JSON.parse(last);
    return bytes;
  } catch {
    return bytes.subarray(0, end);
  }
}

/** The name of the game in code that a log is of. Its rules come before anything that a player wrote. */
export function familyIn(log: string): string | undefined {
  return /^[^\n]{0,99}"rules":\{"family":"([\w-]+)"/.exec(log)?.[1];
}

/**
 * The game played last, of those that pass a test, and are the game given, if one is.
 * @param mayPass A quick look at a log's text, which spares playing through the others.
 */
export async function lastStored(
  rules: AnyRules | undefined,
  passes: (game: AnyGame) => boolean = () => true,
  mayPass: (log: string) => boolean = () => true,
): Promise<StoredGame | undefined> {
  const folder = storeFolder();
  const files = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.endsWith('.jsonl') && file.includes(rules ? `${rules.name}-` : ''))
    .map((name) => {
      const file = join(folder, name);
      const { size: bytes = 0, mtimeMs: changed = 0 } = statSync(file, { throwIfNoEntry: false }) ?? {};
      return { file, bytes, changed };
    })
    .sort((one, other) => other.changed - one.changed);
  // Without its code, nothing can be told of a player's own game, not even whether it is over.
  let own: { readonly family: string; readonly isLast: boolean } | undefined;
  for (const { file, bytes } of files) {
    try {
      const log = await readText(file, withoutTornLine);
      if (!mayPass(log)) continue;
      const family = familyIn(log);
      if (family && family !== rules?.name && !findGame(family)) {
        if (!rules) own ??= { family, isLast: file === files[0].file };
        if (own?.isLast) break;
        continue;
      }
      const game = readGame(log, { games: rules && [rules] });
      if (isSameGame(game.rules, rules ?? game.rules) && passes(game)) return { game, file, bytes };
    } catch (error) {
      remark(plain(`${file}: passed over, because ${failureOf(error).message}`));
    }
  }
  if (!own) return undefined;
  const command = `patience ${process.argv.slice(2).join(' ')} --rules FILE.js`;
  throw new Failure(`your game of ${own.family} needs the file that defines it; type: ${command}`);
}
