// When each deleted game ended. Without that, deleting a loss would join two streaks into a run that never happened.
// It is in localStorage because deleting must work when the store has no room for anything more.
import { readLocal, writeLocal } from '$lib/storage/local.js';
import type { Summary } from '$lib/storage/summary.js';
import * as v from 'valibot';
import { resultsOf, type ResultGroup } from './results.js';

const NAME: string = 'deleted-results';

const SHAPE = v.object({
  game: v.string(),
  title: v.string(),
  houseRules: v.string(),
  attempt: v.string(),
  deleted: v.picklist(['won', 'lost']),
  time: v.number(),
  lostAt: v.optional(v.number()),
});

type Deleted = v.InferOutput<typeof SHAPE>;

const wellFormed = (data: unknown): Deleted[] => [data].flat().filter((each) => v.is(SHAPE, each));

export const storedDeleted = (): Deleted[] => wellFormed(readLocal(NAME, v.unknown()));

/** Adds those of an export, or of a game that is being deleted. */
export function addDeleted(data: unknown): void {
  const all = new Map([...storedDeleted(), ...wellFormed(data)].map((each) => [`${each.attempt} ${each.time}`, each]));
  if (all.size > 0) writeLocal(NAME, [...all.values()]);
}

/** Call it before a game is deleted, with every copy of its attempt. */
export function keepPlaceInStreaks(copies: readonly Summary[]): void {
  for (const { attempt, time, lostAt, win } of resultsOf(copies)) {
    const [{ game, title, houseRules }] = copies;
    addDeleted({ game, title, houseRules, attempt, time, lostAt, deleted: win ? 'won' : 'lost' });
  }
}

export function deletedResults(): ResultGroup[] {
  return storedDeleted().map(({ game, title, houseRules, ...result }) => ({
    game,
    title,
    houseRules,
    results: [result],
    unscored: [],
  }));
}
