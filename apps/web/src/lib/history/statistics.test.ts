import { expect, test } from 'vitest';
import { writeLocal } from '$lib/storage/local.js';
import type { Summary } from '$lib/storage/summary.js';
import { gameInPlay } from './attempts.js';
import { deletedResults, keepPlaceInStreaks } from './deleted-results.js';
import { groupResults, resultsOf } from './results.js';
import { statisticsOf, winRate } from './statistics.js';
import { statisticsTables } from './tables.js';

const win = (moves: number, milliseconds: number, assisted = false) => ({ win: { moves, milliseconds, assisted } });
const left = { status: 'playing' } as const;

/** Summaries of games that are given in the order they were last played. */
function summaries(...games: Partial<Summary>[]) {
  const usual = { game: 'somerset', title: 'Somerset', houseRules: '', begun: true, status: 'lost' };
  return games
    .map((game, index) => ({ ...usual, attempt: String(index), updated: index, ...game }))
    .reverse() as Summary[];
}

const statistics = (...games: Partial<Summary>[]) => statisticsOf(resultsOf(summaries(...games)));

test('streaks follow the order of play, and records come from unassisted wins', () => {
  expect(statistics(win(90, 5000), win(80, 7000), win(60, 1000, true), {}, win(95, 6000))).toEqual({
    played: 5,
    won: 4,
    assisted: 1,
    streak: 1,
    bestStreak: 3,
    bestTime: 5000,
    averageTime: 6000,
    bestScores: {},
    fewestMoves: 80,
  });
});

test('streaks go by when games ended, whenever they were started or last touched', () => {
  expect(statistics({ started: 9 }, { started: 1, ...win(90, 1) }).streak).toBe(1);
  expect(statistics({ updated: 5 }, { updated: 9, wonAt: 2, ...win(90, 1) }).streak).toBe(0);
  expect(statistics({ updated: 5, ...win(90, 1) }, { ...left, updated: 9, gaveUpAt: 2 }).streak).toBe(1);
});

test('a loss keeps the date at which it first counted, whatever is done to the game afterwards', () => {
  const won = win(90, 1);
  for (const later of [{}, left, { status: 'resigned' as const }, { ...left, gaveUpAt: 9 }]) {
    const revisited = { lostAt: 2, updated: 9, ...later };
    expect(statistics(won, won, revisited, won, {}, {}, won)).toMatchObject({ played: 7, streak: 1, bestStreak: 2 });
  }
});

test('winning a lost game mends a streak only if no other game has ended since', () => {
  const [won, wonLater] = [win(90, 1), { lostAt: 2, updated: 9, ...win(90, 1) }];
  expect(statistics(won, won, wonLater)).toMatchObject({ played: 3, won: 3, streak: 3, bestStreak: 3 });
  expect(statistics(won, won, wonLater, won)).toMatchObject({ played: 4, won: 4, streak: 2, bestStreak: 2 });
});

test('deleting a game joins no streaks, and one that is imported again counts as it did', () => {
  const [won, wonLater] = [win(90, 1), { lostAt: 2, updated: 9, ...win(90, 1) }];
  const without = (deleted: number, games: Partial<Summary>[], imported = false) => {
    writeLocal('deleted-results');
    const all = summaries(...games);
    const isDeleted = ({ attempt }: Summary) => attempt === String(deleted);
    keepPlaceInStreaks(all.filter(isDeleted));
    const left = imported ? all : all.filter((summary) => !isDeleted(summary));
    return statisticsTables([...groupResults(left), ...deletedResults()]).map(({ results }) => statisticsOf(results));
  };
  expect(without(2, [won, won, {}, won])).toMatchObject([{ played: 3, won: 3, streak: 1, bestStreak: 2 }]);
  expect(without(1, [won, {}])).toMatchObject([{ played: 1, streak: 0 }]);
  expect(without(1, [won, won, won])).toMatchObject([{ played: 2, streak: 2 }]);
  expect(without(3, [won, won, wonLater, won])).toMatchObject([{ played: 3, streak: 1, bestStreak: 2 }]);
  expect(without(2, [won, won, wonLater], true)).toMatchObject([{ played: 3, streak: 3 }]);
  expect(without(0, [{}])).toEqual([]);
});

test('an unfinished game is lost only if it was given up, whatever other games there are', () => {
  expect(statistics(win(90, 1), left, left)).toMatchObject({ played: 1, streak: 1 });
  expect(statistics({ ...left, gaveUpAt: 1 })).toMatchObject({ played: 1, won: 0 });
  expect(statistics({ ...left, gaveUpAt: 1, updated: 2, ...win(90, 1) })).toMatchObject({ played: 1, won: 1 });
});

test('Continue leads past finished, given-up, untouched and practice games to the one in play', () => {
  const others = [{}, { ...left, gaveUpAt: 9 }, { ...left, begun: false }, { ...left, practice: true }];
  expect(gameInPlay(summaries(left, ...others))?.attempt).toBe('0');
  expect(gameInPlay(summaries(...others))).toBeUndefined();
  expect(gameInPlay(summaries({ ...left, gaveUpAt: 1, updated: 2 }))).toBeDefined();
});

test.each([
  [199, 200, 99],
  [200, 200, 100],
  [1, 300, 1],
  [0, 3, 0],
  [2, 3, 67],
])('%i of %i is %i%%', (won, played, rate) => expect(winRate(won, played)).toBe(rate));

test('copies of an attempt have one result, which is a win if any of them won', () => {
  const attempt = { attempt: 'one' };
  expect(statistics({ ...attempt, ...win(90, 1) }, { ...attempt, ...left })).toMatchObject({ played: 1, won: 1 });
  expect(statistics(attempt, attempt)).toMatchObject({ played: 1, won: 0 });
});

test('draw 1 and draw 3 are counted apart, and only games with a result are shown, the latest first', () => {
  const klondike = (houseRules: string) => ({ game: 'klondike', houseRules });
  const games = summaries(
    ...['', 'redeals=1', 'draw-count=3 redeals=2'].map(klondike),
    { game: 'custom?name=somerset', title: 'Somerset (custom)' },
    { game: 'westcliff' },
    { game: 'eastcliff', begun: false },
    { game: 'yukon', ...left },
  );
  expect(statisticsTables(groupResults(games)).map(({ title, results }) => `${title}: ${results.length}`)).toEqual([
    'Westcliff: 1',
    'Somerset (custom): 1',
    'Klondike, draw 3: 1',
    'Klondike, draw 1: 2',
  ]);
});

test('a game taken up from a replay does not count', () => {
  expect(statistics({}, { practice: true, ...win(90, 1) })).toMatchObject({ played: 1, won: 0 });
});
