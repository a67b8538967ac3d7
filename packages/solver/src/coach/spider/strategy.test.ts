import { SUITS, cardOf, dealPosition, defineFamily, outcomeOf, spider, viewOf, withHouseRules } from '@patience/rules';
import type { Card, FamilyPosition, FamilyRules } from '@patience/rules';
import { describe, expect, test } from 'vitest';
import { followed } from '../../../test/families.js';
import { falseClaim } from '../../../test/hint-claims.js';
import { autoplay, hint, isDeadEnd, solve, type Lesson } from '../../index.js';
import { positionsAlong } from '../positions-along.js';
import { seeded, shuffled } from '../random.js';

const [ONE, TWO, FOUR]: FamilyRules[] = [1, 2, 4].map((suits) => withHouseRules(spider, `suits=${suits}`));
const DEALS: readonly number[] = Array.from({ length: 15 }, (_, index) => index + 1);
const suitDown = (suit: (typeof SUITS)[number]): Card[] => Array.from({ length: 13 }, (_, at) => cardOf(13 - at, suit));

/** Some suits are shuffled into the columns and the stock, and the rest have left. */
function ending(seed: number, suits: number, rows: number): FamilyPosition {
  const random = seeded(seed);
  const runs = [...SUITS, ...SUITS].map(suitDown);
  const cards = shuffled(runs.slice(0, suits).flat(), random);
  const piles: Record<string, Card[]> = { f: runs.slice(suits).flat(), stock: cards.splice(0, 10 * rows) };
  const faceDown: Record<string, number> = { stock: 10 * rows };
  cards.forEach((card, at) => (piles[(at % 10) + 1] ??= []).push(card));
  for (let id = 1; piles[id]; id++) faceDown[id] = Math.floor(random() * piles[id].length);
  return dealPosition(FOUR, { piles, faceDown, counters: {} });
}

/** The last two runs of a one-suit game, from the ranks of its columns. The rest of their cards are the stock. */
function laidOut(...columns: string[]): FamilyPosition {
  const stock = [...suitDown('S'), ...suitDown('S')];
  const take = (rank: string): Card => stock.splice(stock.indexOf(`${rank}S` as Card), 1)[0];
  const piles = Object.fromEntries(columns.map((ranks, at) => [at + 1, [...ranks].map(take)]));
  const f = Array.from({ length: 6 }, () => suitDown('S')).flat();
  return dealPosition(ONE, { piles: { ...piles, stock, f }, faceDown: { stock: stock.length }, counters: {} });
}

describe('the solver', () => {
  test.each([
    [ONE, 140],
    [TWO, 200],
    [FOUR, 320],
  ])('wins deals in few moves, with house rules %#', (rules, most) => {
    const wins = DEALS.map((deal) => solve(rules, dealPosition(rules, deal), { nodes: 1e6 }));
    expect(wins.map(({ verdict }) => verdict)).toEqual(DEALS.map(() => 'winnable'));
    expect(wins.map(({ moves }) => moves.length).sort((one, other) => one - other)[7]).toBeLessThanOrEqual(most);
  });

  test('agrees with the plain search on endings', () => {
    const plain = withHouseRules(defineFamily({ ...spider.family.definition }), 'suits=4');
    const verdicts = Array.from({ length: 20 }, (_, seed) => {
      const position = ending(seed, 4 + (seed % 3), seed % 4 === 0 ? 1 : 0);
      const { verdict } = solve(FOUR, position, { nodes: 20_000 });
      if (verdict === 'unwinnable') expect(solve(plain, position, { nodes: 300 }).verdict).not.toBe('winnable');
      if (solve(plain, position, { nodes: 100 }).verdict === 'unwinnable') expect(verdict).toBe('unwinnable');
      return verdict;
    });
    expect(verdicts).toContain('winnable');
    expect(verdicts).toContain('unwinnable');
  });

  test('deals onto spaces when there are too few cards to fill them, and takes a suit that lay buried', () => {
    const buried = laidOut('KQJT98765432AA', 'KQJT98765432');
    for (const position of [ending(1, 1, 1), ending(2, 2, 2), ending(3, 8, 10)]) {
      expect(solve(FOUR, position, { nodes: 1e6 }).verdict).not.toBe('unknown');
    }
    expect(solve(ONE, buried).moves).toHaveLength(1);
  });

  test('honours every budget, and answers alike for one number of nodes', () => {
    const start = dealPosition(FOUR, 1);
    for (const budget of [{ nodes: 500 }, { milliseconds: 0 }, { megabytes: 0.01 }, { signal: { aborted: true } }]) {
      const { verdict, nodes } = solve(FOUR, start, budget);
      expect([verdict, nodes < 600]).toEqual(['unknown', true]);
    }
    expect(solve(FOUR, start, { nodes: 1e6 })).toEqual(solve(FOUR, start, { nodes: 1e6 }));
  });
});

describe('a dead end', () => {
  test('is proved without trying the moves that only go from one parent to another', () => {
    const others = ['2K', '3A', '3A', 'TJ', 'TJ', '6798', '679', 'Q854', 'Q45'];
    const dead = laidOut('2K', ...others);
    expect([outcomeOf(ONE, dead), isDeadEnd(ONE, viewOf(dead))]).toEqual(['playing', true]);
    expect(hint(ONE, viewOf(dead), []).kind).toBe('lost');
    expect(solve(ONE, dead)).toMatchObject({ verdict: 'unwinnable', nodes: 0 });
    expect(isDeadEnd(ONE, viewOf(laidOut('K2', ...others)))).toBe(false);
  });

  test('is never found on the way to a win @long', () => {
    for (const start of DEALS.slice(0, 8).map((deal) => dealPosition(FOUR, deal))) {
      const positions = positionsAlong(FOUR, start, solve(FOUR, start).moves);
      expect(positions.filter((position) => isDeadEnd(FOUR, viewOf(position)))).toEqual([]);
      expect(positions.map((position) => solve(FOUR, position, { nodes: 0 }).verdict)).not.toContain('unwinnable');
    }
  });
});

describe('hints', () => {
  test('win games of one suit', () => {
    expect(DEALS.slice(0, 3).filter((deal) => autoplay(ONE, deal).status === 'won').length).toBe(3);
  });

  test('repeat no position, and give reasons that are true @long', () => {
    const steps = followed(TWO, 1);
    expect(new Set(steps.map(([, position]) => JSON.stringify(position))).size).toBe(steps.length);
    expect(outcomeOf(TWO, steps[steps.length - 1][1])).toBe('won');
    for (const [next, before] of steps.slice(0, -1)) expect(falseClaim(TWO, before, next as Lesson)).toBeUndefined();
    const said = steps.map(([{ reason }]) => reason).join();
    for (const gain of ['turn up', 'empty', 'complete', 'build in suit']) expect(said).toContain(gain);
  });

  test('split a run to fill a space before dealing', () => {
    const { reason, plan } = hint(ONE, viewOf(laidOut('KQJT9876', ...'KJ9733AA')), []);
    expect([reason, plan?.length]).toEqual(['Move Q♠ from column 1 to 10, to fill a space for the deal', 2]);
  });
});
