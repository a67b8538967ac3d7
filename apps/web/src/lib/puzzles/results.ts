// How the player has done at each puzzle.
import { readLocal, writeLocal } from '$lib/storage/local.js';
import type { Rules } from '@patience/rules';
import { RESULTS, betterResult, resultAfter, type Result } from '@patience/solver/puzzles';
import * as v from 'valibot';

const NAME: string = 'puzzle-results';
const RECORD = v.record(v.string(), v.unknown());

export type Results = ReadonlyMap<string, Result>;

export const puzzleKey = ({ name }: Rules, number: number): string => `${name} ${number}`;

export const mistakeKey = (id: string): string => `mistake ${id}`;

/** A damaged result leaves the others as they are. */
function readable(data: unknown): Map<string, Result> {
  const entries = Object.entries(v.is(RECORD, data) ? data : {});
  return new Map(entries.filter((entry): entry is [string, Result] => v.is(v.picklist(RESULTS), entry[1])));
}

export function storedResults(): Map<string, Result> {
  return readable(readLocal(NAME, RECORD));
}

/** Says whether the browser took it. */
export function recordTry(key: string, right: boolean): boolean {
  const results = storedResults();
  return writeLocal(NAME, Object.fromEntries(results.set(key, resultAfter(results.get(key), right))));
}

/** Keeps the better result for each puzzle, and says how many that changed. @throws if the browser refuses them. */
export function mergeResults(data: unknown): number {
  const results = storedResults();
  const better = [...readable(data)].filter(([key, each]) => betterResult(results.get(key), each) !== results.get(key));
  if (better.length > 0 && !writeLocal(NAME, Object.fromEntries([...results, ...better]))) {
    throw new Error('the results were not stored');
  }
  return better.length;
}
