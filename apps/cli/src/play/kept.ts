// The folder in which `play` keeps its games.
import type { Game } from '@patience/engine';
import { readGame } from '@patience/replay';
import envPaths from 'env-paths';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { failureOf } from '../failure.js';
import { readText } from '../files.js';
import { remark } from '../terminal/streams.js';
import { plain } from '../terminal/words.js';

export interface Kept {
  readonly game: Game;
  readonly file: string;
}

export function keptFolder(): string {
  return process.env.PATIENCE_HOME || envPaths('patience', { suffix: '' }).data;
}

/** The game played last, of those that have the name, if one is given, and pass a test. */
export async function lastKept(
  name: string | undefined,
  passes: (game: Game) => boolean = () => true,
): Promise<Kept | undefined> {
  const folder = keptFolder();
  const files = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.endsWith('.jsonl') && file.startsWith(name ? `${name}-` : ''))
    .map((file) => join(folder, file))
    .map((file) => ({ file, changed: statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((one, other) => other.changed - one.changed);
  for (const { file } of files) {
    try {
      const text = await readText(file);
      // A power cut can leave half of the last event; the whole lines before it are sound.
      const game = readGame(text.slice(0, text.lastIndexOf('\n') + 1));
      if (game.rules.name === (name ?? game.rules.name) && passes(game)) return { game, file };
    } catch (error) {
      remark(plain(`${file}: passed over, because ${failureOf(error).message}`));
    }
  }
  return undefined;
}
