import type { Scores } from '@patience/engine';
import { byTime, type Result } from './results.js';

export interface Statistics {
  readonly played: number;
  readonly won: number;
  readonly assisted: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** Of unassisted wins, like `averageTime` and `fewestMoves`. */
  readonly bestTime: number | undefined;
  readonly averageTime: number | undefined;
  readonly fewestMoves: number | undefined;
  /** The highest of each score, by its name, in unassisted games, won or lost. */
  readonly bestScores: Scores;
}

/** A whole percentage, which is 100 only when every game was won and 0 only when none was. */
export function winRate(won: number, played: number): number {
  return Math.min(Math.max(Math.round((100 * won) / played), won > 0 ? 1 : 0), won < played ? 99 : 100);
}

/**
 * An attempt that was lost and later won has two dates. Its loss still breaks a streak if another attempt ended between
 * them, or else going back to an old loss would join two runs into one that the player never had.
 */
function streaksOf(results: readonly Result[]): Pick<Statistics, 'streak' | 'bestStreak'> {
  const endings = results.map((result) => ({ result, time: result.time, won: result.win !== undefined }));
  for (const result of results) {
    if (result.lostAt !== undefined) endings.push({ result, time: result.lostAt, won: false });
  }
  let [streak, bestStreak] = [0, 0];
  for (const [index, { result, won }] of endings.sort(byTime).entries()) {
    if (won) bestStreak = Math.max(bestStreak, ++streak);
    else if (endings.at(index + 1)?.result !== result) streak = 0;
  }
  return { streak, bestStreak };
}

export function statisticsOf(results: readonly Result[]): Statistics {
  let [won, assisted, totalTime] = [0, 0, 0];
  let bestTime: number | undefined;
  let fewestMoves: number | undefined;
  const bestScores: Record<string, number> = {};
  for (const { win, scores } of results) {
    for (const name in scores) bestScores[name] = Math.max(bestScores[name] ?? -Infinity, scores[name]);
    if (!win) continue;
    won++;
    if (win.assisted) {
      assisted++;
    } else {
      bestTime = Math.min(bestTime ?? Infinity, win.milliseconds);
      totalTime += win.milliseconds;
      fewestMoves = Math.min(fewestMoves ?? Infinity, win.moves);
    }
  }
  const averageTime = won > assisted ? totalTime / (won - assisted) : undefined;
  return {
    played: results.length,
    won,
    assisted,
    bestTime,
    averageTime,
    fewestMoves,
    bestScores,
    ...streaksOf(results),
  };
}
