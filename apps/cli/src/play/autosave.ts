import { statusOf, type Game } from '@patience/engine';
import { formatLog, readGame } from '@patience/replay';
import envPaths from 'env-paths';
import { appendFileSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Failure, failureOf } from '../failure.js';
import { readText, writeText } from '../files.js';
import { plain, remark } from '../terminal/output.js';

function folder(): string {
  return process.env.PATIENCE_HOME || envPaths('patience', { suffix: '' }).data;
}

/** How much of a game a file holds. */
interface Saved {
  readonly file: string;
  readonly events: number;
  readonly bytes: number;
}

/** Keeps one game's log on disk as it grows, in a file of its own. */
export class Autosave {
  constructor(private saved?: Saved) {}

  get file(): string | undefined {
    return this.saved?.file;
  }

  /** Appending costs the same however long the game is. @throws Failure when the disk refuses. */
  async keep(game: Game): Promise<void> {
    const { saved } = this;
    if (saved?.events === game.log.length) return;
    try {
      // A file of another size was changed by someone else, such as a second `play --resume`, and is left to them.
      const ours = saved && statSync(saved.file, { throwIfNoEntry: false })?.size === saved.bytes;
      const file = ours ? saved.file : freshFile(game);
      const text = formatLog(game, ours ? saved.events : 0);
      if (ours) appendFileSync(file, text);
      else await writeText(file, text);
      this.saved = { file, events: game.log.length, bytes: (ours ? saved.bytes : 0) + Buffer.byteLength(text) };
    } catch (error) {
      throw failureOf(error, folder());
    }
  }
}

function freshFile({ rules }: Game): string {
  mkdirSync(folder(), { recursive: true });
  const stem = `${rules.name}-${Date.now().toString(36)}-${process.pid}`;
  let file = join(folder(), `${stem}.jsonl`);
  for (let copy = 2; existsSync(file); copy++) file = join(folder(), `${stem}-${copy}.jsonl`);
  return file;
}

/** The game played last that is neither won nor resigned, and has the name given, if one is. */
export async function lastUnfinished(name?: string): Promise<{ game: Game; autosave: Autosave }> {
  const files = (existsSync(folder()) ? readdirSync(folder()) : [])
    .filter((file) => file.endsWith('.jsonl') && file.startsWith(name ? `${name}-` : ''))
    .map((file) => ({ file: join(folder(), file), changed: statSync(join(folder(), file)).mtimeMs }))
    .sort((one, other) => other.changed - one.changed);
  for (const { file } of files) {
    try {
      const text = await readText(file);
      // A power cut can leave half of the last event; the whole lines before it are sound.
      const game = readGame(text.slice(0, text.lastIndexOf('\n') + 1));
      if (game.resigned || statusOf(game) === 'won') continue;
      const saved = { file, events: game.log.length, bytes: Buffer.byteLength(formatLog(game)) };
      return { game, autosave: new Autosave(saved) };
    } catch (error) {
      remark(plain(`${file}: passed over, because ${failureOf(error).message}`));
    }
  }
  throw new Failure('there is no unfinished game to resume; start one with: patience play');
}
