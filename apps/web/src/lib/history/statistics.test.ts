import { expect, test } from 'vitest';
import type { Summary } from '$lib/storage/summary.js';
import { resultsOf, statisticsOf } from './statistics.js';

const win = (moves: number, milliseconds: number, assisted = false) => ({ win: { moves, milliseconds, assisted } });
const left = { status: 'playing' } as const;

/** The statistics of games given in the order they were played. */
function statistics(...games: Partial<Summary>[]) {
  const usual = { begun: true, status: 'lost' };
  const summaries = games.map((game, index) => ({ ...usual, attempt: String(index), started: index, ...game }));
  return statisticsOf(resultsOf(summaries.toReversed() as Summary[]));
}

test('streaks follow the order of play, and records come from unassisted wins', () => {
  expect(statistics(win(90, 5000), win(80, 7000), win(60, 1000, true), {}, win(95, 6000))).toEqual({
    played: 5,
    won: 4,
    assisted: 1,
    streak: 1,
    bestStreak: 3,
    bestTime: 5000,
    fewestMoves: 80,
  });
});

test('the game in play has no result yet, and one that was left for another is lost', () => {
  expect(statistics(win(90, 1), left)).toMatchObject({ played: 1, streak: 1 });
  expect(statistics(win(90, 1), left, left)).toMatchObject({ played: 2, streak: 0 });
});

test('looking at another deal does not lose the game in play', () => {
  expect(statistics(left, { ...left, begun: false }).played).toBe(0);
});

test('copies of an attempt have one result, which is a win if any of them won', () => {
  const attempt = { attempt: 'one' };
  expect(statistics({ ...attempt, ...win(90, 1) }, { ...attempt, ...left })).toMatchObject({ played: 1, won: 1 });
  expect(statistics(attempt, attempt)).toMatchObject({ played: 1, won: 0 });
});

test('a game taken up from a replay does not count', () => {
  expect(statistics({}, { practice: true, ...win(90, 1) })).toMatchObject({ played: 1, won: 0 });
});
