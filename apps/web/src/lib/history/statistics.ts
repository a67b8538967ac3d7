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

const least = (numbers: readonly number[]): number | undefined =>
  numbers.length > 0 ? numbers.reduce((one, other) => Math.min(one, other)) : undefined;

/** A whole percentage, which is 100 only when every game was won and 0 only when none was. */
export function winRate(won: number, played: number): number {
  return Math.min(Math.max(Math.round((100 * won) / played), won > 0 ? 1 : 0), won < played ? 99 : 100);
}

/**
 * An attempt that was lost and later won has two dates. Its loss still breaks a streak if another attempt ended between
 * them, or else going back to an old loss would join two runs into one that the player never had. For the same
 * reason a deleted attempt keeps its dates, though its win is not counted.
 */
function streaksOf(results: readonly Result[]): Pick<Statistics, 'streak' | 'bestStreak'> {
  const endings = results.map((result) => ({
    result,
    time: result.time,
    won: !!result.win || result.deleted === 'won',
  }));
  for (const result of results) {
    if (result.lostAt !== undefined) endings.push({ result, time: result.lostAt, won: false });
  }
  let [streak, bestStreak] = [0, 0];
  for (const [index, { result, won }] of endings.sort(byTime).entries()) {
    if (won) bestStreak = Math.max(bestStreak, result.deleted ? streak : ++streak);
    else if (endings.at(index + 1)?.result.attempt !== result.attempt) streak = 0;
  }
  return { streak, bestStreak };
}

export function statisticsOf(results: readonly Result[]): Statistics {
  const wins = results.map(({ win }) => win).filter((win) => win !== undefined);
  const unaided = wins.filter(({ assisted }) => !assisted);
  const [times, moves] = [unaided.map((win) => win.milliseconds), unaided.map((win) => win.moves)];
  const bestScores: Record<string, number> = {};
  for (const { scores } of results) {
    for (const name in scores) bestScores[name] = Math.max(bestScores[name] ?? -Infinity, scores[name]);
  }
  return {
    played: results.filter(({ deleted }) => !deleted).length,
    won: wins.length,
    assisted: wins.length - unaided.length,
    bestTime: least(times),
    averageTime: times.length > 0 ? times.reduce((sum, time) => sum + time) / times.length : undefined,
    fewestMoves: least(moves),
    bestScores,
    ...streaksOf(results),
  };
}
