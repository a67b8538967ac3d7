import type { Summary } from '$lib/storage/summary.js';
import type { Grade } from '@patience/solver';

/** How one attempt ended. */
export interface Result {
  readonly win: Summary['win'];
  readonly grade: Grade | undefined;
}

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

/**
 * One result for each attempt at a game, in the order they were started. An attempt that was ever won is a win.
 * Any other is a loss, except the one that is being played.
 *
 * @param games Of one kind, the most recently played first.
 */
export function resultsOf(games: readonly Summary[]): Result[] {
  const attempts = new Map<string, Summary>();
  for (const summary of games) {
    if (!summary.begun || summary.practice) continue;
    if (summary.win || !attempts.has(summary.attempt)) attempts.set(summary.attempt, summary);
  }
  const [latest] = attempts.values();
  if (latest?.status === 'playing' && !latest.win) attempts.delete(latest.attempt);
  return [...attempts.values()].sort((a, b) => a.started - b.started).map(({ win, grade }) => ({ win, grade }));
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
