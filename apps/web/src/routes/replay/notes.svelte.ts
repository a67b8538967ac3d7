// Opens a stored game with its variations and comments, and saves further ones.
import { addToStudy, type StudyEdit } from '$lib/storage/study.js';
import { newId } from '$lib/storage/label.js';
import { withNotes } from '$lib/storage/notes.js';
import { Replay } from '@patience/board';
import type { AnyGame } from '@patience/engine';
import { buildTree, cursorAt, type Edit } from '@patience/replay';

/** Writes a replay's edits to the store in order, and holds on to those that it refuses. */
export class NoteSaver {
  /** The game, with all that has been added to it. */
  readonly replay: Replay;
  /** Whether every edit so far is in the store. */
  saved: boolean = $state(true);
  failed: boolean = $state(false);
  /** How many stored edits were damaged, and so are not on show. */
  readonly unreadable: number;
  readonly #gameId: string;
  readonly #waiting: StudyEdit[] = [];
  #lastTime: number;

  constructor(gameId: string, game: AnyGame, stored: readonly StudyEdit[]) {
    const played = buildTree(game);
    const { tree, unreadable } = withNotes(played, stored);
    [this.#gameId, this.#lastTime, this.unreadable] = [gameId, stored.at(-1)?.time ?? 0, unreadable];
    this.replay = new Replay(cursorAt(tree));
    this.replay.played = played;
    this.replay.onedit = (edit) => this.#add(edit);
  }

  #add(edit: Edit): void {
    // Edits are read back by time, so it must rise even within a millisecond, or when the clock is set back.
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    this.#waiting.push({ ...edit, id: newId(), time: this.#lastTime });
    this.saved = false;
    if (this.failed || this.#waiting.length === 1) void this.flush();
  }

  /** Writing an edit twice does no harm, since it is stored under its id. */
  async flush(): Promise<void> {
    try {
      for (let edit; (edit = this.#waiting.at(0));) {
        await addToStudy(this.#gameId, edit);
        if (this.#waiting[0] === edit) this.#waiting.shift();
      }
      [this.saved, this.failed] = [true, false];
    } catch {
      this.failed = true;
    }
  }
}
