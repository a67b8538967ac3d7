import type { Result } from '$lib/history/results.js';
import { expect, test } from 'vitest';
import { recordsOf } from './records.js';

function won(time: number, moves: number, milliseconds: number, standard?: number): Result {
  const scores = standard === undefined ? undefined : { standard };
  return { attempt: String(time), time, win: { moves, milliseconds, assisted: !scores }, scores };
}

const first = won(1, 120, 9000, 600);
const loss: Result = { attempt: 'lost', time: 2, scores: { standard: 650 } };

test.each([
  ['a first win', [first], []],
  ['a tie', [first, won(3, 120, 9000, 600)], ['2 wins in a row.']],
  ['a better game', [first, loss, won(3, 119, 8000, 700)], ['Your best score, best time and fewest moves yet.']],
  ['a score that a lost game has beaten', [first, loss, won(3, 130, 8000, 640)], ['Your best time yet.']],
  ['an assisted win', [first, won(3, 90, 1000)], ['2 wins in a row.']],
])('the records of %s', (_, results, records) => {
  expect(recordsOf(results.at(-1)!, results, 'standard')).toEqual(records);
});

test('an old win has the streak that it had, and no record that has since been beaten', () => {
  const results = [first, won(3, 110, 8000, 700), won(4, 100, 7000, 800)];
  expect(recordsOf(results[1], results, 'standard')).toEqual(['2 wins in a row.']);
});

test('a score that the player does not see is no record', () => {
  const results = [first, loss, won(3, 130, 9500, 700)];
  expect(recordsOf(results[2], results)).toEqual([]);
});
