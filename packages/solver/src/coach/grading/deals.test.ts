import {
  MAIN_GAMES,
  MAX_DEAL,
  dealPosition,
  defineGame,
  layOut,
  pasSeul,
  somerset,
  withHouseRules,
  yukon,
} from '@patience/rules';
import { describe, expect, it } from 'vitest';
import { solve } from '../../solve.js';
import { GRADES, autoplay, dailyDeal, findDeal, gradeDeal } from '../index.js';
import { yukonDealOf } from './yukon-pool.js';

const verdictOf = (rules, deal) => solve(rules, dealPosition(rules, deal), { shorten: false, nodes: 200_000 }).verdict;

describe.each(MAIN_GAMES)('$title', (rules) => {
  it.each(GRADES)('has a winnable %s deal close at hand', (grade) => {
    const found = findDeal(rules, 100, grade);
    expect(found.deal).toBeGreaterThanOrEqual(100);
    expect(found.deal).toBeLessThan(130);
    expect(verdictOf(rules, found.deal)).toBe('winnable');
    expect([found.grade, gradeDeal(rules, layOut(rules, found.deal))]).toEqual([grade, grade]);
  });

  it('has one winnable deal for each date', () => {
    const [today, again, tomorrow] = ['2028-02-28', '2028-02-28', '2028-02-29'].map((date) => dailyDeal(rules, date));
    expect(again).toEqual(today);
    expect(Math.abs(tomorrow.deal - today.deal)).toBeGreaterThan(1000);
    expect(verdictOf(rules, today.deal)).toBe('winnable');
  });
});

it('passes over deals that cannot be won, and goes round after the last', () => {
  expect(findDeal(pasSeul, 3).deal).toBe(5);
  const last = gradeDeal(pasSeul, MAX_DEAL);
  expect(findDeal(pasSeul, MAX_DEAL, last === 'easy' ? 'hard' : 'easy').deal).toBeLessThan(100);
});

describe('a fair deal', () => {
  const fair = { fair: true };

  it('is the first that the hints win, of the grade if one is wanted @long', () => {
    const won = [1, 2, 3, 4, 5].find((deal) => autoplay(pasSeul, deal).status === 'won');
    expect(findDeal(pasSeul, 1, undefined, fair)).toEqual({ deal: won, grade: gradeDeal(pasSeul, won) });
    const { deal } = findDeal(pasSeul, 1, 'hard', fair);
    expect([autoplay(pasSeul, deal).status, gradeDeal(pasSeul, deal)]).toEqual(['won', 'hard']);
  });

  it('is any winnable one where no card is hidden', () => {
    expect(findDeal(somerset, 1, 'hard', fair)).toEqual(findDeal(somerset, 1, 'hard'));
  });

  it('is given up on where hints do not win', () => {
    expect(
      findDeal(defineGame({ name: 'heap', columns: [26, 26], faceDown: [25, 25] }), 1, undefined, fair),
    ).toBeNull();
  });
});

it("a date's deal stays the same from release to release", () => {
  expect([pasSeul, somerset].map((rules) => dailyDeal(rules, '2027-01-02').deal)).toEqual([1313146878, 1313146877]);
});

describe("Yukon's daily deal", () => {
  const days = Array.from({ length: 3541 }, (_, day) => day);

  it('stays the same from release to release, under either house rule', () => {
    for (const rules of [yukon, withHouseRules(yukon, 'worry-back=on')]) {
      const dates = ['1969-12-31', '2027-01-02', '2027-01-03', '2040-02-29'];
      expect(dates.map((date) => dailyDeal(rules, date).deal)).toEqual([1540, 3096, 1576, 1700]);
    }
  });

  it('is winnable', () => {
    expect(new Set(days.slice(0, 50).map((day) => verdictOf(yukon, yukonDealOf(day))))).toEqual(new Set(['winnable']));
  });

  it('is new on each day for over nine years @long', () => {
    expect(new Set(days.map(yukonDealOf)).size).toBe(days.length);
  });
});

it('gives up on rules with no winnable deals', () => {
  expect(findDeal(defineGame({ name: 'heap', columns: [52] }), 1)).toBeNull();
});

it.each(['2027-02-30', '2027-1-2', 'today', ''])('refuses the date "%s"', (date) => {
  expect(() => dailyDeal(pasSeul, date)).toThrow(/a date is written like/);
});
