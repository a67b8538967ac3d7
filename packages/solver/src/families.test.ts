import { cardsOf, dealPosition, golf, legalMoves, outcomeOf, pyramid, spider, tripeaks } from '@patience/rules';
import { defineFamily, unseenIn, viewOf, type FamilyPosition, type FamilyRules, type Move } from '@patience/rules';
import { describe, expect, test } from 'vitest';
import { acesUp, after, followed, randomLine, shuttle } from '../test/families.js';
import { positionsAlong } from './coach/positions-along.js';
import { autoplay, dailyDeal, explainLoss, findDeal, gradeDeal, hasOdds, hint, isDeadEnd } from './index.js';
import { judgeMove, lastWinnable, oddsAlong, oddsOf, review, solve } from './index.js';

const DEALS: readonly number[] = Array.from({ length: 12 }, (_, index) => index + 1);
const isWin = (rules: FamilyRules, start: FamilyPosition, moves: readonly Move[]): boolean =>
  outcomeOf(rules, after(rules, start, moves)) === 'won';

describe('the plain search', () => {
  test('decides Aces Up, and its wins replay', () => {
    const verdicts = DEALS.slice(1, 9).map((deal) => {
      const start = dealPosition(acesUp, deal);
      const { verdict, moves } = solve(acesUp, start);
      expect(isWin(acesUp, start, moves)).toBe(verdict === 'winnable');
      return verdict;
    });
    expect(new Set(verdicts)).toEqual(new Set(['winnable', 'unwinnable']));
  });

  test('shortens a win', () => {
    const lengths = (shorten: boolean): number =>
      DEALS.flatMap((deal) => solve(shuttle, dealPosition(shuttle, deal), { shorten }).moves).length;
    expect(lengths(true)).toBeLessThan(lengths(false));
  });

  test('honours every budget, even in a game that only shares the name of one with a strategy', () => {
    const rules = defineFamily({ ...spider.family.definition });
    const start = dealPosition({ ...rules, houseRules: { suits: '4' } }, 1);
    for (const budget of [{ nodes: 500 }, { milliseconds: 0 }, { megabytes: 0.1 }, { signal: { aborted: true } }]) {
      const { verdict, nodes } = solve({ ...rules, houseRules: { suits: '4' } }, start, budget);
      expect([verdict, nodes < 600]).toEqual(['unknown', true]);
    }
  });
});

describe('hints', () => {
  test.each([acesUp, shuttle, golf, tripeaks, pyramid])(
    'in $name are what autoplay plays, and light seen cards @long',
    (rules) => {
      const steps = followed(rules, 2);
      expect(steps.flatMap(([{ move }]) => move ?? [])).toEqual(autoplay(rules, 2).moves);
      for (const [next, position] of steps) {
        if (next.kind !== 'move') continue;
        expect(next.plan[0]).toBe(next.move);
        expect(unseenIn(after(rules, position, next.plan.slice(0, -1)))).toEqual(unseenIn(position));
        expect(next.cards).toEqual(expect.arrayContaining(cardsOf(next.move)));
        expect(next.cards.filter((card) => unseenIn(position).includes(card))).toEqual([]);
        if (/to win/.test(next.reason)) expect(isWin(rules, position, next.plan)).toBe(true);
        if (next.reason.endsWith('nothing else can move')) expect(legalMoves(rules, position)).toEqual([next.move]);
      }
    },
  );

  test('never come back to a position, although moves can be undone', () => {
    const endings = DEALS.slice(0, 4).flatMap((deal) =>
      [0, 7].map((opening) => {
        const steps = followed(shuttle, deal, randomLine(shuttle, deal, opening));
        expect(new Set(steps.map(([, position]) => JSON.stringify(position))).size).toBe(steps.length);
        return steps[steps.length - 1][0].kind;
      }),
    );
    expect(endings).toContain('won');
  });

  test('give up on a stock that can be turned over without end', () => {
    const hopeless = defineFamily({
      ...shuttle.family.definition,
      moves: (rules, position) =>
        shuttle.family.definition.moves(rules, position).filter(({ type }) => type !== 'move'),
    });
    expect(followed(hopeless, 1).map(([{ move, kind }]) => move ?? kind)).toEqual(['draw', 'draw', 'stuck']);
  });

  test.each([acesUp, golf, tripeaks, pyramid])('in $name pass over a move that is known to lose', (rules) => {
    const positions = positionsAlong(rules, dealPosition(rules, 2), randomLine(rules, 2, 20));
    const view = viewOf(positions.findLast((each) => legalMoves(rules, each).length > 1) as FamilyPosition);
    const move = hint(rules, view, []).move as Move;
    const other = hint(rules, view, [], [{ view, move }]);
    expect(other.kind).toBe('move');
    expect(other.move).not.toBe(move);
  });
});

test('a dead end has moves, but none that gains anything', () => {
  const piles = { 1: ['AS', '2S', '3S'], 2: ['4S', '5S', '6S'], 3: ['7S', '8S'] } as const;
  const position = (changes: object): FamilyPosition =>
    dealPosition(shuttle, { piles: { ...piles, ...changes }, faceDown: {}, counters: {} });
  const stuck = position({ 3: ['7S'], waste: ['8S'] });
  expect(legalMoves(shuttle, stuck).length).toBeGreaterThan(1);
  const onePass = defineFamily({
    ...shuttle.family.definition,
    moves: (rules, at) => shuttle.family.definition.moves(rules, at).filter(({ type }) => type !== 'redeal'),
  });
  expect(isDeadEnd(onePass, viewOf(stuck))).toBe(true);
  expect(hint(onePass, viewOf(stuck), []).kind).toBe('lost');
  expect(isDeadEnd(onePass, viewOf(position({ 1: ['2S', 'AS', '3S'], 3: ['7S'], waste: ['8S'] })))).toBe(false);
  expect(isDeadEnd(acesUp, viewOf(dealPosition(acesUp, 1)))).toBe(false);
});

test.each([acesUp, golf, tripeaks, pyramid])(
  'a review of $name finds the losing move and those that win @long',
  (rules) => {
    const deal = findDeal(rules, 1)?.deal as number;
    const start = dealPosition(rules, deal);
    const moves = randomLine(rules, deal, 200, solve(rules, start).moves.slice(0, -25));
    const { losingMove, keeping, alternative, blame, undecided } = review(rules, start, moves);
    const kept = (losingMove as number) - 1;
    const position = after(rules, start, moves.slice(0, kept));
    expect(lastWinnable(rules, start, moves)).toBe(kept);
    expect(keeping.toSorted()).toEqual(
      legalMoves(rules, position)
        .filter((move) => judgeMove(rules, position, move) === 'winnable')
        .sort(),
    );
    expect(isWin(rules, position, alternative?.moves ?? [])).toBe(true);
    expect(explainLoss(rules, position, moves[kept])?.alternative).toEqual(alternative);
    expect(explainLoss(rules, position, keeping[0])).toBeNull();
    expect([blame === null, undecided]).toEqual([false, []]);
  },
);

test('a fair deal is one that hints win', () => {
  const found = findDeal(shuttle, 1, undefined, { fair: true });
  expect(autoplay(shuttle, found?.deal as number).status).toBe('won');
});

test('a game in code has no grades and no odds', () => {
  const start = dealPosition(acesUp, 1);
  expect([gradeDeal(acesUp, 1), findDeal(acesUp, 1, 'easy'), hasOdds(acesUp)]).toEqual([undefined, null, false]);
  expect(oddsOf(acesUp, viewOf(start))).toMatchObject([{ move: hint(acesUp, viewOf(start), []).move, chance: null }]);
  expect(oddsAlong(acesUp, start, randomLine(acesUp, 1, 1)).map(({ chance }) => chance)).toEqual([null, null]);
});

test('where a search does not decide every deal, the daily deal is the number of the date', () => {
  for (const rules of [acesUp, spider]) {
    expect(['2027-01-01', '2030-06-15'].map((date) => dailyDeal(rules, date))).toEqual([
      { deal: 144838798, unproved: true },
      { deal: 1841988603, unproved: true },
    ]);
  }
});
