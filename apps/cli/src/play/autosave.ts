import type { Game } from '@patience/engine';
import { formatLog, logLines } from '@patience/replay';
import { gameName } from '@patience/rules';
import { appendFileSync, existsSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { failureOf } from '../failure.js';
import { Output } from '../output.js';
import { storeFolder, type StoredGame } from './stored-games.js';

/** How much of a game a file holds. */
interface Saved {
  readonly file: string;
  readonly bytes: number;
  /** Unknown for a resumed file, which may end in a torn line or lack its last forced steps. */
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
  store(game: Game): void {
    const { saved } = this;
    if (saved?.events === game.log.length) return;
    try {
      // A file of another size was changed by someone else, such as a second `play --resume`, and is left to them.
      const ours = saved && statSync(saved.file, { throwIfNoEntry: false })?.size === saved.bytes;
      const file = ours ? saved.file : freshFile(game);
      if (ours && saved.events) {
        appendFileSync(file, formatLog(game, saved.events));
      } else {
        const output = new Output(file, ours);
        output.add(logLines(game));
        output.finish();
      }
      this.saved = { file, events: game.log.length, bytes: statSync(file).size };
    } catch (error) {
      throw failureOf(error, storeFolder());
    }
  }
}

function freshFile({ rules }: Game): string {
  mkdirSync(storeFolder(), { recursive: true });
  const stem = `${gameName(rules)}-${Date.now().toString(36)}-${process.pid}`;
  let file = join(storeFolder(), `${stem}.jsonl`);
  for (let copy = 2; existsSync(file); copy++) file = join(storeFolder(), `${stem}-${copy}.jsonl`);
  return file;
}
