// From version 1 of the store and of the export file.
import { attemptsOf } from '$lib/history/results.js';
import type { DealEvent } from '@patience/engine';
import { PatienceError, defineGame } from '@patience/rules';
import type { Writing } from './schema.js';
import { identify, isListed, isOpen, isSound, latestFirst, type Summary } from './summary.js';

/**
 * The losses of version 1 that their logs do not show, and that are now recorded as given up. It counted every
 * unfinished game as lost, except the one of each kind that was played last, and a resignation even before any move.
 */
export function impliedLosses(games: readonly Summary[]): Summary[] {
  const played = latestFirst(games.filter((summary) => isListed(summary) && !summary.practice));
  const leftBehind = [...new Set(played.map(({ game }) => game))]
    .flatMap((name) => attemptsOf(played.filter(({ game }) => game === name)).slice(1))
    .flat()
    .filter((summary) => isOpen(summary) && !summary.win);
  return [...leftBehind, ...played.filter(({ status, moves }) => status === 'resigned' && moves === 0)];
}

/** Version 1 took a game's name on trust. */
async function reidentified(transaction: Writing, summary: Summary): Promise<Summary> {
  const events = await transaction.objectStore('events').get([summary.id, 0]);
  try {
    const identity = identify(defineGame((events?.[0] as DealEvent)?.rules));
    return identity.game === summary.game && identity.title === summary.title ? summary : { ...summary, ...identity };
  } catch (error) {
    // A damaged game stays as it is.
    if (error instanceof PatienceError) return summary;
    throw error;
  }
}

/** Rewrites the summaries that version 2 reads differently. Logs are not touched. */
export async function migrateStore(transaction: Writing): Promise<void> {
  const games = transaction.objectStore('games');
  const summaries = (await games.getAll()).filter(isSound);
  const givenUp = new Set(impliedLosses(summaries));
  await Promise.all(
    summaries.map(async (old) => {
      const summary = await reidentified(transaction, givenUp.has(old) ? { ...old, gaveUpAt: old.updated } : old);
      if (summary !== old) await games.put(summary);
    }),
  );
}
