// The moves that going back has shown to lose, which a game's log does not hold. Only the latest games keep theirs.
import { readLocal, writeLocal } from '$lib/storage/local.js';
import * as v from 'valibot';

const GAMES: number = 50;

const stored = (): [id: string, points: number[]][] =>
  readLocal('losing', v.array(v.tuple([v.string(), v.array(v.number())]))) ?? [];

export function recallLosing(id: string): readonly number[] | undefined {
  return new Map(stored()).get(id);
}

export function rememberLosing(id: string, points: readonly number[]): void {
  writeLocal('losing', [...stored().filter(([other]) => other !== id), [id, points]].slice(-GAMES));
}
