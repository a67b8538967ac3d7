// A stored game's variations and comments. They are kept beside its log, which stays a record of what was played.
import { addToStudy, readStudy, type StudyEdit } from '$lib/storage/study.js';
import { newId } from '$lib/storage/label.js';
import { Replay } from '@patience/board';
import type { Game } from '@patience/engine';
import { applyEdit, buildTree, cursorAt, type Edit } from '@patience/replay';
import { PatienceError, isMove, type Move } from '@patience/rules';
import * as v from 'valibot';

const moves = v.array(v.custom<Move>(isMove));

const EDIT: v.GenericSchema<unknown, Edit> = v.variant('type', [
  v.object({ type: v.picklist(['variation', 'delete-variation']), moves }),
  v.object({ type: v.literal('comment'), moves, text: v.string(), replaces: v.optional(v.string()) }),
  v.object({ type: v.literal('delete-comment'), moves, text: v.string() }),
]);

/** Writes edits to the store in order, and holds on to those that it refuses. */
export class NoteSaver {
  /** Whether every edit so far is in the store. */
  saved: boolean = $state(true);
  failed: boolean = $state(false);
  /** How many stored edits were damaged, and so are not on show. */
  readonly unreadable: number;
  readonly #gameId: string;
  readonly #waiting: StudyEdit[] = [];
  #lastTime: number;

  constructor(gameId: string, lastTime: number, unreadable: number) {
    this.#gameId = gameId;
    this.#lastTime = lastTime;
    this.unreadable = unreadable;
  }

  add(edit: Edit): void {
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

/** A stored game's replay, with all that has been added to it. Further changes are saved as they are made. */
export async function openNotes(gameId: string, game: Game): Promise<{ replay: Replay; notes: NoteSaver }> {
  // A game that the store has refused is still on show, from memory. Saving a note will then say so.
  const stored = await readStudy(gameId).catch(() => []);
  const played = buildTree(game);
  let [tree, unreadable] = [played, 0];
  for (const edit of stored) {
    try {
      tree = applyEdit(tree, v.parse(EDIT, edit), played);
    } catch (error) {
      if (!(error instanceof PatienceError || v.isValiError(error))) throw error;
      unreadable++;
    }
  }
  const notes = new NoteSaver(gameId, stored.at(-1)?.time ?? 0, unreadable);
  const replay = new Replay(cursorAt(tree));
  replay.played = played;
  replay.onedit = (edit) => notes.add(edit);
  return { replay, notes };
}
