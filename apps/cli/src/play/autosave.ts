import type { AnyGame } from '@patience/engine';
import { formatLog, logLines } from '@patience/replay';
import { gameName } from '@patience/rules';
import { appendFileSync, existsSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { failureOf } from '../failure.js';
import { writeWhole } from '../output.js';
import { storeFolder } from './stored-games.js';

/** No write takes this long, so an older lock was left by a process that was killed. */
const STALE_MS: number = 10_000;

const RETRY_MS: number = 5;

function tryLock(lock: string): boolean {
  try {
    writeFileSync(lock, '', { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    const held = statSync(lock, { throwIfNoEntry: false });
    if (held && Math.abs(Date.now() - held.mtimeMs) > STALE_MS) rmSync(lock, { force: true });
    return false;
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

/** Keeps one game's log on disk as it grows, in a file of its own. */
export class Autosave {
  /** How many events the file is known to hold. One that was resumed, or whose last write failed, may be torn. */
  private events: number = 0;

  /** Goes on with a file that had so many bytes when it was read, or else starts one at the first `store`. */
  constructor(
    public file?: string,
    private bytes: number = 0,
  ) {}

  /** The first call writes the whole log, and later ones append. @throws Failure when the disk refuses. */
  store(game: AnyGame): void {
    if (this.events === game.log.length) return;
    try {
      if (this.file && existsSync(this.file) && this.update(this.file, game)) return;
      [this.file, this.bytes, this.events] = [freshFile(game), 0, 0];
      this.update(this.file, game);
    } catch (error) {
      throw failureOf(error, storeFolder());
    }
  }

  /** Returns `false` for a file that someone else has changed, such as a second `play --resume`. It is left to them. */
  private update(file: string, game: AnyGame): boolean {
    const [lock, from] = [`${file}.lock`, this.events];
    while (!tryLock(lock)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    try {
      if (sizeOf(file) !== this.bytes) return false;
      this.events = 0;
      try {
        if (from > 0) appendFileSync(file, formatLog(game, from));
        else writeWhole(file, logLines(game));
      } finally {
        // Whatever part was written is ours.
        this.bytes = sizeOf(file);
      }
      this.events = game.log.length;
      return true;
    } finally {
      rmSync(lock, { force: true });
    }
  }
}
