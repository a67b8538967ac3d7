import { expect, it } from 'vitest';
import { monthAfter, monthBefore, monthToShow, weeksOf } from './month.js';

it.each([
  ['2027-02', 0, 4, 28],
  ['2028-02', 1, 5, 29],
  ['2026-11', 6, 6, 30],
])('%s starts %i days after a Monday, and has %i weeks and %i days', (month, blanks, weeks, days) => {
  const grid = weeksOf(month);
  expect([grid[0].indexOf(`${month}-01`), grid.length, grid.flat().filter(Boolean).length]).toEqual([
    blanks,
    weeks,
    days,
  ]);
});

it('steps from month to month', () => {
  expect([monthBefore('2027-01'), monthAfter('2026-12'), monthAfter('2027-02')]).toEqual([
    '2026-12',
    '2027-01',
    '2027-03',
  ]);
});

it('shows this month in place of one that has not begun or does not exist', () => {
  const shown = ['2026-05', '2027-02', '2026-13', '1', null].map((asked) => monthToShow(asked, '2027-01-03'));
  expect(shown).toEqual(['2026-05', '2027-01', '2027-01', '2027-01', '2027-01']);
});
