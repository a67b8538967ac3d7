import type { Summary } from '$lib/storage/summary.js';
import { expect, it, vi } from 'vitest';
import { DailyRecord } from './record.js';
import { openDates } from './today.js';

const played = (daily: string, more = {}) =>
  ({ game: 'somerset', daily, begun: true, status: 'playing', updated: 1, ...more }) as Summary;
const won = (daily: string, time = `${daily}T12:00Z`, more = {}) =>
  played(daily, { status: 'won', win: { moves: 100 }, wonAt: Date.parse(time), ...more });
const recordOf = (...games: Summary[]) => new DailyRecord(games, 'somerset');

it('keeps a streak over the new year, until a whole day has been missed', () => {
  const record = recordOf(...['2027-01-01', '2026-12-31', '2026-12-20', '2026-12-30'].map((date) => won(date)));
  expect(['2027-01-01', '2027-01-02', '2027-01-03'].map((today) => record.streak([today]))).toEqual([3, 3, 0]);
  expect([record.bestStreak, record.daysWon]).toEqual([3, 4]);
});

it('counts a win after midnight, for as long as its date lasts anywhere', () => {
  const streakWith = (time: string) => recordOf(won('2027-01-01', time), won('2027-01-02')).streak(['2027-01-02']);
  expect(['2027-01-02T00:10Z', '2027-01-02T11:59Z', '2027-01-02T12:00Z'].map(streakWith)).toEqual([2, 2, 1]);
});

it.each([
  ['UTC', '2027-01-03T00:02Z', 1],
  ['UTC', '2027-01-03T12:00Z', 0],
  ['Pacific/Kiritimati', '2027-01-04T00:02+14:00', 1],
])("keeps a streak while an earlier day's deal can still count: in %s at %s it is %i", (zone, time, streak) => {
  vi.stubEnv('TZ', zone);
  vi.setSystemTime(time);
  expect(recordOf(won('2027-01-01'), played('2027-01-02')).streak(openDates())).toBe(streak);
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

it('marks a late win as won, and lets it mend no streak', () => {
  const record = recordOf(won('2027-01-01'), won('2027-01-02', '2027-01-05T00:00Z'), won('2027-01-03'));
  expect([record.days.get('2027-01-02')?.outcome, record.bestStreak, record.daysWon]).toEqual(['won-late', 1, 3]);
});

it('keeps the streak of a player who has flown west into yesterday', () => {
  expect(recordOf(won('2027-01-01'), won('2027-01-02')).streak(['2027-01-01'])).toBe(2);
});

it("takes a day's best attempt, and counts the day once", () => {
  const date = '2027-01-01';
  const [lost, shortest] = [played(date, { status: 'lost' }), won(date, undefined, { win: { moves: 90 } })];
  const record = recordOf(lost, won(date), shortest, won(date, '2027-02-01T00:00Z', { win: { moves: 80 } }));
  expect([record.days.get(date)?.summary, record.daysWon]).toEqual([shortest, 1]);
  expect(recordOf(lost).days.get(date)?.outcome).toBe('not-won');
  expect(recordOf(lost, played(date)).days.get(date)?.outcome).toBe('unfinished');
});

it('leaves out practice, other games, deals that were only looked at, and dates that do not exist', () => {
  const date = '2027-01-01';
  const others = [{ practice: true }, { game: 'klondike' }, { daily: '2027-02-31' }, { daily: undefined }];
  expect(recordOf(played(date, { begun: false }), ...others.map((more) => won(date, undefined, more))).days.size).toBe(
    0,
  );
});
