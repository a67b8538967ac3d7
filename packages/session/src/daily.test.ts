import { newGame } from '@patience/engine';
import { MAIN_GAMES, defineGame, gameNamed, klondike, somerset, withHouseRules } from '@patience/rules';
import * as solver from '@patience/solver';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { GameSession, addDays, checkDailyDate, dailyRules, findPar, localDate, newDailyGame } from './index.js';
import { resultText, titleOf } from './index.js';

afterEach(() => vi.unstubAllEnvs());

describe('dates', () => {
  it.each([
    ['Pacific/Kiritimati', '2027-01-03T09:59:59Z', '2027-01-03'],
    ['Pacific/Kiritimati', '2027-01-03T10:00:00Z', '2027-01-04'],
    ['Asia/Kathmandu', '2027-01-03T18:15:00Z', '2027-01-04'],
    ['America/Los_Angeles', '2027-01-01T07:59:59Z', '2026-12-31'],
    ['Europe/London', '2027-03-28T23:00:00Z', '2027-03-29'],
  ])('in %s, %s is %s, and its deal is out', (zone, time, date) => {
    vi.stubEnv('TZ', zone);
    expect(localDate(Date.parse(time))).toBe(date);
    expect(() => checkDailyDate(date, Date.parse(time))).not.toThrow();
  });

  it('steps over leap days, new years and changes of the clocks', () => {
    vi.stubEnv('TZ', 'Europe/London');
    expect([addDays('2028-02-28', 1), addDays('2027-01-01', -1), addDays('2027-10-31', 1)]).toEqual([
      '2028-02-29',
      '2026-12-31',
      '2027-11-01',
    ]);
  });

  it.each([
    ['2027-01-04', 'the daily deal of 4 Jan 2027 is not out yet'],
    ['2026-02-29', 'the calendar has no "2026-02-29"'],
    ['2026-13-01', 'the calendar has no'],
    ['3/1/2027', 'a date is written like'],
    ['-000001-01', 'a date is written like'],
    ['', 'a date is written like'],
  ])('refuses "%s"', (date, message) => {
    expect(() => checkDailyDate(date, Date.parse('2027-01-03T09:59:59Z'))).toThrow(message);
  });
});

it('chooses a daily deal under the usual rules, but for the cards per draw', () => {
  const drawThree = withHouseRules(klondike, 'draw-count=3');
  expect(dailyRules(withHouseRules(drawThree, 'redeals=0'))).toEqual(drawThree);
  expect(() => dailyRules(defineGame({ name: 'heap', columns: [52] }))).toThrow('a custom game has no daily deal');
});

it.each([
  ['pas-seul', '', 596963521, 350044618],
  ['somerset', '', 596963525, 350044616],
  ['klondike', '', 596963520, 350044616],
  ['klondike', 'draw-count=3', 596963520, 350044616],
  ['freecell', 'cells=2', 596963520, 350044616],
])('the daily deals of %s %s never change', (name, houseRules, ...deals) => {
  const rules = dailyRules(withHouseRules(gameNamed(name), houseRules));
  expect(['2026-12-20', '2026-12-23'].map((date) => solver.dailyDeal(rules, date).deal)).toEqual(deals);
});

it('names a daily game by its date, and passes over a tag that is no date', () => {
  expect(titleOf(newDailyGame(somerset, 2, '2027-01-03'))).toBe('Somerset, daily 3 Jan 2027');
  expect(titleOf(newGame(somerset, 2, { Daily: 'Telegraph' }))).toBe('Somerset, deal 2');
});

it.each(MAIN_GAMES)("in $title, a player who copies the solver's win is level with par", async (rules) => {
  const session = new GameSession(newGame(rules, solver.findDeal(rules, 1).deal));
  for (const move of solver.solve(rules, session.game.point.position).moves) {
    expect(session.send({ type: 'move', move })).toBeUndefined();
  }
  expect(session.actor.getSnapshot().value).toBe('won');
  expect(await findPar(session.game, solver.solve)).toBe(session.game.point.depth);
});

it('has no par for a deal that cannot be won', async () => {
  expect(await findPar(newGame(MAIN_GAMES[0], 3), solver.solve)).toBeUndefined();
});

it('writes a result that names the date and the rules, and no card', () => {
  const game = newDailyGame(withHouseRules(klondike, 'draw-count=3'), 5, '2027-01-03');
  expect(resultText(game, { moves: 120, par: 113, time: '6:12', assisted: true, streak: 3, address: 'there' })).toBe(
    [
      'Patience · Klondike (draw-count=3) · daily 3 Jan 2027',
      'Won in 120 moves · 7 over par · 6:12 · assisted',
      '3 days in a row',
      'there',
    ].join('\n'),
  );
  expect(resultText(newGame(somerset, 2), { moves: 90, par: 92, assisted: false, streak: 1 })).toBe(
    'Patience · Somerset · deal 2\nWon in 90 moves · 2 under par',
  );
});
