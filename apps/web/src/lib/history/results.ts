// What each game counts as. A game's result depends on that game alone.
import { lossTime, winOf, type Score, type Summary } from '$lib/storage/summary.js';
import type { Scores } from '@patience/engine';
import { GAMES, scoringsOf } from '@patience/rules';
import type { Grade } from '@patience/solver';
import { attemptsOf, counts, groupedBy } from './attempts.js';

/** How one attempt ended. */
export interface Result {
  readonly attempt: string;
  readonly win?: Score;
  /** At the win, or where a lost game stopped, since most Vegas games are lost. An assisted game has none. */
  readonly scores?: Scores;
  readonly grade?: Grade;
  /** When it ended. */
  readonly time: number;
  /** For a win, when the attempt had counted as lost before it. */
  readonly lostAt?: number;
  /** How it ended, if the player has deleted it. Only the streaks take notice of it then. */
  readonly deleted?: 'won' | 'lost';
}

/** Results of one game under one set of house rules. */
export interface ResultGroup extends Pick<Summary, 'game' | 'title' | 'houseRules'> {
  readonly results: readonly Result[];
  /** The ids of games whose scores are missing, because an earlier release noted none. */
  readonly unscored: readonly string[];
}

export const byTime = (a: Pick<Result, 'time'>, b: Pick<Result, 'time'>): number => a.time - b.time;

/** The names of the scores that the game with this key has. */
export function scoreNames(key: string): string[] {
  return GAMES.filter(({ name }) => name === key)
    .flatMap(scoringsOf)
    .map(({ name }) => name);
}

function scoresOnRecord(summary: Summary): Scores | undefined {
  const scores = summary.finalScores ?? winOf(summary)?.scores ?? summary.scores ?? {};
  return (winOf(summary) ?? summary).assisted || Object.keys(scores).length === 0 ? undefined : scores;
}

/** An attempt is a win if any copy of it has counted as won, and otherwise a loss if any has counted as lost. */
function resultOf(copies: readonly Summary[]): Result | undefined {
  const [{ attempt, grade }] = copies;
  const lostAt = Math.min(...copies.map((copy) => lossTime(copy) ?? Infinity));
  const wonAt = (copy: Summary): number => copy.wonAt ?? copy.updated;
  const won = copies
    .filter(winOf)
    .sort((a, b) => wonAt(a) - wonAt(b))
    .at(0);
  const known = { attempt, grade, scores: scoresOnRecord(won ?? copies[0]) };
  if (!won) return lostAt < Infinity ? { ...known, time: lostAt } : undefined;
  const { moves, milliseconds, assisted } = winOf(won) as Score;
  const time = wonAt(won);
  return { ...known, win: { moves, milliseconds, assisted }, time, lostAt: lostAt < time ? lostAt : undefined };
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
    const unscored = scoreNames(game).length > 0 ? played.filter(({ scores, damaged }) => !scores && !damaged) : [];
    return { game, title, houseRules, results: resultsOf(played), unscored: unscored.map(({ id }) => id) };
  });
}
