// From earlier versions of the store and of the export file.
import { orRefusal } from '$lib/or-refusal.js';
import type { DealEvent } from '@patience/engine';
import { defineGame, pasSeul, somerset, type GameDefinition } from '@patience/rules';
import { putSummary, type Reading, type Upgrading, type Writing } from './schema.js';
import { identify, isListed, isOpen, isSound, latestFirst, type Summary } from './summary.js';

/**
 * The losses of version 1 that their logs do not show, and that are now recorded as given up. It counted every
 * unfinished game as lost, except the one of each kind that was played last, and a resignation even before any move.
 * It kept statistics for two games only.
 */
export function impliedLosses(games: readonly Summary[]): Summary[] {
  const names = [pasSeul.name, somerset.name];
  const played = latestFirst(
    games.filter((summary) => names.includes(summary.game) && isListed(summary) && !summary.practice),
  );
  const current = names.map((name) => played.find(({ game }) => game === name)?.attempt);
  const leftBehind = played
    .filter(({ attempt }) => !current.includes(attempt))
    .filter((summary) => isOpen(summary) && !summary.win);
  return [...leftBehind, ...played.filter(({ status, moves }) => status === 'resigned' && moves === 0)];
}

export const asGivenUp = (summary: Summary): Summary => ({ ...summary, gaveUpAt: summary.updated });

/** Version 1 took a game's name on trust, and version 2 gave all custom games one key and knew fewer built-in ones. */
async function reidentified(transaction: Reading | Writing, summary: Summary): Promise<Summary> {
  const events = await transaction.objectStore('events').get([summary.id, 0]);
  const rules = orRefusal(() => defineGame((events?.[0] as DealEvent)?.rules as GameDefinition));
  // A damaged game stays as it is.
  return rules instanceof Error ? summary : { ...summary, ...identify(rules) };
}

/** Every summary in the store of an earlier version, as this version has it. A damaged one is left as it is. */
export async function migratedSummaries(transaction: Reading | Writing, from: number): Promise<Summary[]> {
  const summaries: Summary[] = await transaction.objectStore('games').getAll();
  const givenUp = new Set(from === 1 ? impliedLosses(summaries.filter(isSound)) : []);
  return Promise.all(
    summaries.map((old) => (isSound(old) ? reidentified(transaction, givenUp.has(old) ? asGivenUp(old) : old) : old)),
  );
}

/** Lays out a new store, or adds what an earlier one lacks and rewrites its summaries. Logs are not touched. */
export async function upgradeStore(transaction: Upgrading, from: number): Promise<void> {
  const { db } = transaction;
  if (from === 0) {
    const games = db.createObjectStore('games', { keyPath: 'id' });
    games.createIndex('latest', ['game', 'updated']);
    games.createIndex('deal', 'deal');
    games.createIndex('attempt', 'attempt');
    db.createObjectStore('events');
  }
  if (from < 2) db.createObjectStore('study');
  if (from < 4) {
    transaction.objectStore('games').createIndex('daily', 'daily');
    transaction.objectStore('games').createIndex('bucket', 'bucket');
    db.createObjectStore('results', { keyPath: 'bucket' });
  }
  for (const summary of await migratedSummaries(transaction, from)) {
    if (isSound(summary)) putSummary(transaction, summary);
  }
}
