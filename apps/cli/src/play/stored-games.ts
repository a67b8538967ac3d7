// The folder in which `play` keeps its games.
import { MAX_TEXT, type Game } from '@patience/engine';
import { readGame } from '@patience/replay';
import { isSameGame, type Rules } from '@patience/rules';
import envPaths from 'env-paths';
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { failureOf } from '../failure.js';
import { isSameFile, readText } from '../files.js';
import { remark } from '../terminal/streams.js';
import { plain } from '../terminal/words.js';

export interface StoredGame {
  readonly game: Game;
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

/**
 * The game played last, of those that pass a test, and are the game given, if one is.
 * @param mayPass A quick look at a log's text, which spares playing through the others.
 */
export async function lastStored(
  rules: Rules | undefined,
  passes: (game: Game) => boolean = () => true,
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
  for (const { file, bytes } of files) {
    try {
      const log = await readText(file, withoutTornLine);
      if (!mayPass(log)) continue;
      const game = readGame(log);
      if (isSameGame(game.rules, rules ?? game.rules) && passes(game)) return { game, file, bytes };
    } catch (error) {
      remark(plain(`${file}: passed over, because ${failureOf(error).message}`));
    }
  }
  return undefined;
}
