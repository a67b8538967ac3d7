import type { AnyGame } from '@patience/engine';
import { formatLog, logLines } from '@patience/replay';
import { gameName } from '@patience/rules';
import { appendFileSync, existsSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { failureOf } from '../failure.js';
import { writeWhole } from '../output.js';
import { withLock } from './lock.js';
import { storeFolder, type StoredGame } from './stored-games.js';

/** How much of a game a file holds. */
interface Saved {
  readonly file: string;
  readonly bytes: number;
  /** Unknown for a file that was resumed or whose last write failed, since it may end in a torn line or lack events. */
  readonly events?: number;
}

/** Keeps one game's log on disk as it grows, in a file of its own. */
export class Autosave {
  private saved: Saved | undefined;

  /** Goes on with a game that was stored before, or else starts a file at the first `store`. */
  constructor(stored?: StoredGame) {
    this.saved = stored && { file: stored.file, bytes: stored.bytes };
  }

  get file(): string | undefined {
    return this.saved?.file;
  }

  /** The first call writes the whole log, and later ones append. @throws Failure when the disk refuses. */
  store(game: AnyGame): void {
    const { saved } = this;
    if (saved?.events === game.log.length) return;
    try {
      if (saved && existsSync(saved.file) && withLock(saved.file, () => this.update(saved, game))) return;
      const file = freshFile(game);
      // Another process may resume the file as soon as it has its name.
      withLock(file, () => this.update({ file, bytes: 0 }, game));
    } catch (error) {
      throw failureOf(error, storeFolder());
    }
  }

  /** Returns `false` for a file that someone else has changed, such as a second `play --resume`. It is left to them. */
  private update({ file, bytes, events }: Saved, game: AnyGame): boolean {
    if (sizeOf(file) !== bytes) return false;
    if (events) {
      try {
        appendFileSync(file, formatLog(game, events));
      } catch (error) {
        // Whatever part was written is ours, and the next call replaces the whole file.
        this.saved = { file, bytes: sizeOf(file) };
        throw error;
      }
    } else {
      writeWhole(file, logLines(game));
    }
    this.saved = { file, bytes: sizeOf(file), events: game.log.length };
    return true;
  }
}

function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

function freshFile({ rules }: AnyGame): string {
  mkdirSync(storeFolder(), { recursive: true });
  const stem = `${gameName(rules)}-${Date.now().toString(36)}-${process.pid}`;
  let file = join(storeFolder(), `${stem}.jsonl`);
  for (let copy = 2; existsSync(file); copy++) file = join(storeFolder(), `${stem}-${copy}.jsonl`);
  return file;
}
