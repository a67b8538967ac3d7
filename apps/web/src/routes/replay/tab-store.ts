// What a link cannot hold about a game that is not stored: its times, and whether the player's notes are kept anywhere.
// It goes in the tab's own storage under the game's link, so that a reload or Back brings back the same replay.
import { formatLink, formatLog, type Tree } from '@patience/replay';
import * as v from 'valibot';

const ENTRY = v.object({ log: v.optional(v.string()), unkept: v.optional(v.picklist(['variations', 'comments'])) });

type Entry = v.InferOutput<typeof ENTRY>;
/** What has been changed in a game since it was last shared or downloaded. */
export type Unkept = Entry['unkept'];

const keyOf = (tree: Tree): string => `patience.replay.${formatLink(tree)}`;

/** Stores a game's entry in place of the one that it had before its last edit, and returns the new key. */
export function rememberInTab(tree: Tree, unkept: Unkept, earlierKey?: string): string | undefined {
  const timed = tree.nodes.some(({ at }) => at);
  try {
    if (earlierKey) sessionStorage.removeItem(earlierKey);
    if (!timed && !unkept) return undefined;
    const key = keyOf(tree);
    sessionStorage.setItem(key, JSON.stringify({ log: timed ? formatLog(tree.game) : undefined, unkept }));
    return key;
  } catch {
    // The game is too large for a link or for the storage. Its file still has its times.
    return undefined;
  }
}

export function recallFromTab(tree: Tree): Entry {
  try {
    return v.parse(ENTRY, JSON.parse(sessionStorage.getItem(keyOf(tree)) ?? '{}'));
  } catch {
    return {};
  }
}
