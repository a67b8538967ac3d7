// Which games count, and which are still in play.
import { isSetAside, winOf, type Summary } from '$lib/storage/summary.js';

/** Whether the statistics take in the game, once it has a result. */
export function counts({ begun, gaveUpAt, practice }: Summary): boolean {
  // Only a loss that was carried over from version 1 is given up with no move.
  return (begun || gaveUpAt !== undefined) && !practice;
}

/** Whether the game is waiting to be played on, so that dealing anew over it gives it up. */
export function isInPlay(summary: Summary): boolean {
  return counts(summary) && summary.status === 'playing' && !winOf(summary) && !isSetAside(summary) && !summary.damaged;
}

export function groupedBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(item);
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
