// A stored game's variations and comments. They are kept beside its log, which stays a record of what was played.
import { orRefusal } from '$lib/or-refusal.js';
import { applyEdit, type Edit, type Tree } from '@patience/replay';
import { isMove, type Move } from '@patience/rules';
import * as v from 'valibot';
import type { StudyEdit } from './study.js';

const moves = v.array(v.custom<Move>(isMove));

const EDIT: v.GenericSchema<unknown, Edit> = v.union([
  v.object({ type: v.picklist(['variation', 'delete-variation']), moves }),
  v.object({ type: v.literal('comment'), moves, text: v.string(), replaces: v.optional(v.string()) }),
  v.object({ type: v.literal('delete-comment'), moves, text: v.string() }),
]);

/** A game's tree with its stored edits made, and how many of those were damaged. */
export function withNotes(played: Tree, stored: readonly StudyEdit[]): { tree: Tree; unreadable: number } {
  let [tree, unreadable] = [played, 0];
  for (const edit of stored) {
    const { success, output } = v.safeParse(EDIT, edit);
    const edited = success && orRefusal(() => applyEdit(tree, output, played));
    if (!edited || edited instanceof Error) unreadable++;
    else tree = edited;
  }
  return { tree, unreadable };
}
