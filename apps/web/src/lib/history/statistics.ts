import type { Result } from './results.js';

export interface Statistics {
  readonly played: number;
  readonly won: number;
  readonly assisted: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** Of unassisted wins, like `fewestMoves`. */
  readonly bestTime: number | undefined;
  readonly fewestMoves: number | undefined;
}

/** A whole percentage, which is 100 only when every game was won and 0 only when none was. */
export function winRate(won: number, played: number): number {
  return Math.min(Math.max(Math.round((100 * won) / played), won > 0 ? 1 : 0), won < played ? 99 : 100);
}

export function statisticsOf(results: readonly Result[]): Statistics {
  let [won, assisted, streak, bestStreak] = [0, 0, 0, 0];
  let bestTime: number | undefined;
  let fewestMoves: number | undefined;
  for (const { win } of results) {
    streak = win ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
    if (!win) continue;
    won++;
    if (win.assisted) {
      assisted++;
    } else {
      bestTime = Math.min(bestTime ?? Infinity, win.milliseconds);
      fewestMoves = Math.min(fewestMoves ?? Infinity, win.moves);
    }
  }
  return { played: results.length, won, assisted, streak, bestStreak, bestTime, fewestMoves };
}
