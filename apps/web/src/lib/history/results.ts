// What each game counts as. A game's result depends on that game alone.
import { isOpen, type Identity, type Score, type Summary } from '$lib/storage/summary.js';
import type { Grade } from '@patience/solver';

/** How one attempt ended. */
export interface Result {
  readonly win: Score | undefined;
  readonly grade: Grade | undefined;
  /** When it ended. */
  readonly time: number;
}

/** Results of one game under one set of house rules. */
export interface ResultGroup extends Identity {
  readonly results: readonly Result[];
}

/** Whether the statistics take in the game, once it has a result. */
export function counts({ begun, gaveUpAt, practice }: Summary): boolean {
  // Only a loss that was carried over from version 1 is given up with no move.
  return (begun || gaveUpAt !== undefined) && !practice;
}

/** Whether the player has dealt anew over the game, and not played on in it since. */
function isSetAside({ gaveUpAt = -1, updated }: Summary): boolean {
  return gaveUpAt >= updated;
}

/** The win on a game's record. */
export function winOf(summary: Summary): Score | undefined {
  return summary.win ?? (isSetAside(summary) ? undefined : summary.sureWin);
}

/** Whether dealing anew over the game gives it up. That holds for a lost one too, so that an undo cannot clear the loss. */
export function canGiveUp(summary: Summary): boolean {
  return counts(summary) && isOpen(summary) && !winOf(summary) && !isSetAside(summary);
}

/** Whether the game is waiting to be played on, so that the player must be told before giving it up. */
export function isInPlay(summary: Summary): boolean {
  return canGiveUp(summary) && summary.status === 'playing' && !summary.damaged;
}

function groupedBy(games: readonly Summary[], keyOf: (summary: Summary) => string): Summary[][] {
  const groups = new Map<string, Summary[]>();
  for (const summary of games) {
    const group = groups.get(keyOf(summary));
    if (group) group.push(summary);
    else groups.set(keyOf(summary), [summary]);
  }
  return [...groups.values()];
}

/** The copies of each attempt, in the order given. */
export function attemptsOf(games: readonly Summary[]): Summary[][] {
  return groupedBy(games, ({ attempt }) => attempt);
}

/**
 * The game that Continue leads to.
 * @param games Of one kind, the most recently played first.
 */
export function gameInPlay(games: readonly Summary[]): Summary | undefined {
  return attemptsOf(games.filter(counts)).find((copies) => isInPlay(copies[0]) && !copies.some(winOf))?.[0];
}

export const byTime = (a: Result, b: Result): number => a.time - b.time;

/** An attempt is a win if any copy of it was ever won. One that is still in play has no result. */
function resultOf(copies: readonly Summary[]): Result | undefined {
  const [{ status, grade, updated }] = copies;
  const wins = copies.filter(winOf).map((copy) => ({ win: winOf(copy), grade, time: copy.wonAt ?? copy.updated }));
  if (wins.length > 0) return wins.sort(byTime)[0];
  const time = status === 'playing' ? copies.find(({ gaveUpAt }) => gaveUpAt !== undefined)?.gaveUpAt : updated;
  return time === undefined ? undefined : { win: undefined, grade, time };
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
