import type { GradedPuzzle, Level } from './library.js';

/** From worst to best: tried or given up, and not yet solved; solved after that; solved at the first try. */
export const RESULTS = ['missed', 'solved', 'first-try'] as const;
export type Result = (typeof RESULTS)[number];

export const isSolved = (result: Result | undefined): boolean => result !== undefined && result !== 'missed';

/** Of two results for one puzzle, as from two devices. */
export function betterResult(one: Result | undefined, other: Result): Result {
  return one && RESULTS.indexOf(one) > RESULTS.indexOf(other) ? one : other;
}

/** A puzzle's result after one more try. Seeing the answer counts as a wrong one. */
export function resultAfter(before: Result | undefined, right: boolean): Result {
  return betterResult(before, !right ? 'missed' : before ? 'solved' : 'first-try');
}

/**
 * The number of the puzzle to do after number `after`, going round: one that has not been tried, or else one that was
 * missed. There is none once the others are all solved.
 */
export function nextPuzzle(
  puzzles: readonly GradedPuzzle[],
  resultOf: (number: number) => Result | undefined,
  level?: Level,
  after: number = 0,
): number | undefined {
  const numbers = puzzles
    .map((_, index) => ((after + index) % puzzles.length) + 1)
    .filter((number) => number !== after && (!level || puzzles[number - 1].level === level));
  return numbers.find((number) => !resultOf(number)) ?? numbers.find((number) => resultOf(number) === 'missed');
}
