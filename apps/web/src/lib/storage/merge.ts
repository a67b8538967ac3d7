import { newId, withNotes } from './label.js';
import type { Unpacked } from './packed.js';
import { putEvents, putSummary, storedEvents, type Writing } from './schema.js';
import { putStudy } from './study.js';
import { isSound, withResult, type Summary } from './summary.js';

export interface Merged {
  readonly outcome: 'added' | 'extended' | 'known';
  /** Of the stored game that now holds the log. */
  readonly summary: Summary;
}

/** Whether two logs are the same as far as the shorter one goes. */
function agree(one: readonly unknown[], other: readonly unknown[]): boolean {
  return JSON.stringify(one.slice(0, other.length)) === JSON.stringify(other.slice(0, one.length));
}

async function mergeLog(transaction: Writing, { summary: mine, events }: Unpacked): Promise<Merged> {
  const games = transaction.objectStore('games');
  let shorter: Summary | undefined;
  for (const copy of await games.index('attempt').getAll(mine.attempt)) {
    const stored = await storedEvents(transaction, copy.id);
    if (!isSound(copy) || stored.length !== copy.length || !agree(stored, events)) continue;
    if (stored.length >= events.length) {
      // An earlier stage of a game has nothing to say of a later one.
      const summary = stored.length > events.length ? copy : withNotes(copy, mine);
      if (summary !== copy) putSummary(transaction, summary);
      return { outcome: 'known', summary };
    }
    shorter = withResult(copy);
  }
  const id = shorter?.id ?? ((await games.count(mine.id)) > 0 ? newId() : mine.id);
  const { win, wonAfter } = shorter?.win ? shorter : mine;
  const summary = withNotes({ ...mine, id, win, wonAfter }, shorter ?? {});
  putEvents(transaction, summary, events.slice(shorter?.length));
  return { outcome: shorter ? 'extended' : 'added', summary };
}

/** Adds a game to the store without doubling or overwriting any: a log that has diverged becomes a copy. */
export async function merge(transaction: Writing, game: Unpacked): Promise<Merged> {
  const merged = await mergeLog(transaction, game);
  const edits = game.study?.length ? await putStudy(transaction, merged.summary.id, game.study) : 0;
  return edits > 0 && merged.outcome === 'known' ? { ...merged, outcome: 'extended' } : merged;
}
