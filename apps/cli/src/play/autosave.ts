import type { Game } from '@patience/engine';
import { formatLog } from '@patience/replay';
import { appendFileSync, existsSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { failureOf } from '../failure.js';
import { writeText } from '../files.js';
import { keptFolder, type Kept } from './kept.js';

/** How much of a game a file holds. */
interface Saved {
  readonly file: string;
  readonly events: number;
  readonly bytes: number;
}

/** Keeps one game's log on disk as it grows, in a file of its own. */
export class Autosave {
  private saved: Saved | undefined;

  /** Goes on with a game that was kept before, or else starts a file at the first `keep`. */
  constructor(kept?: Kept) {
    this.saved = kept && {
      file: kept.file,
      events: kept.game.log.length,
      bytes: Buffer.byteLength(formatLog(kept.game)),
    };
  }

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
      throw failureOf(error, keptFolder());
    }
  }
}

function freshFile({ rules }: Game): string {
  mkdirSync(keptFolder(), { recursive: true });
  const stem = `${rules.name}-${Date.now().toString(36)}-${process.pid}`;
  let file = join(keptFolder(), `${stem}.jsonl`);
  for (let copy = 2; existsSync(file); copy++) file = join(keptFolder(), `${stem}-${copy}.jsonl`);
  return file;
}
