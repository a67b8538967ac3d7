// What each game counts as. A game's result depends on that game alone.
import { lossTime, winOf, type Score, type Summary } from '$lib/storage/summary.js';
import type { Scores } from '@patience/engine';
import type { Grade } from '@patience/solver';
import { attemptsOf, counts, groupedBy } from './attempts.js';

/** How one attempt ended. */
export interface Result {
  readonly win: Score | undefined;
  /** At the win, or where a lost game stopped, since most Vegas games are lost. An assisted game has none. */
  readonly scores?: Scores;
  readonly grade: Grade | undefined;
  /** When it ended. */
  readonly time: number;
  /** For a win, when the attempt had counted as lost before it. */
  readonly lostAt?: number;
}

/** Results of one game under one set of house rules. */
export interface ResultGroup extends Pick<Summary, 'game' | 'title' | 'houseRules'> {
  readonly results: readonly Result[];
}

export const byTime = (a: Pick<Result, 'time'>, b: Pick<Result, 'time'>): number => a.time - b.time;

function scoresOnRecord(summary: Summary): Scores | undefined {
  const scores = summary.finalScores ?? summary.scores ?? {};
  return (winOf(summary) ?? summary).assisted || Object.keys(scores).length === 0 ? undefined : scores;
}

/** An attempt is a win if any copy of it has counted as won, and otherwise a loss if any has counted as lost. */
function resultOf(copies: readonly Summary[]): Result | undefined {
  const [{ grade }] = copies;
  const lostAt = Math.min(...copies.map((copy) => lossTime(copy) ?? Infinity));
  const wins = copies
    .filter(winOf)
    .map((copy) => ({ win: winOf(copy), scores: scoresOnRecord(copy), grade, time: copy.wonAt ?? copy.updated }));
  const first = wins.sort(byTime).at(0);
  if (first) return lostAt < first.time ? { ...first, lostAt } : first;
  return lostAt < Infinity ? { win: undefined, scores: scoresOnRecord(copies[0]), grade, time: lostAt } : undefined;
}

/**
 * One result for each attempt that has ended, in the order they ended.
 * @param games Of one kind, the most recently played first.
 */
export function resultsOf(games: readonly Summary[]): Result[] {
  return attemptsOf(games.filter(counts))
    .flatMap((copies) => resultOf(copies) ?? [])
    .reverse()
    .sort(byTime);
}

/**
 * A group for each game that has been played, even if no attempt at it has ended.
 * @param games The most recently played first.
 */
export function groupResults(games: readonly Summary[]): ResultGroup[] {
  return groupedBy(games.filter(counts), ({ game, houseRules }) => `${game} ${houseRules}`).map((played) => {
    const [{ game, title, houseRules }] = played;
    return { game, title, houseRules, results: resultsOf(played) };
  });
}
