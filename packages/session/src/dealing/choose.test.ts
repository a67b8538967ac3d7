import { klondike, somerset, withHouseRules, type Rules } from '@patience/rules';
import { expect, test } from 'vitest';
import { chooseDailyDeal, chooseDeal, type DealChoice } from './choose.js';

const DEALS = { fair: { deal: 1, grade: 'easy' }, winnable: { deal: 2, grade: 'hard' } } as const;

const choose = (rules: Rules, choice: DealChoice, ...found: string[]) =>
  chooseDeal(rules, choice, (kind) => (found.includes(kind) ? DEALS[kind] : null));

test('a player gets the kind that they chose, and fairness is not looked for where nothing is hidden', async () => {
  const both = ['fair', 'winnable'];
  expect(await choose(klondike, { kind: 'fair' }, ...both)).toEqual({ ...DEALS.fair, kind: 'fair' });
  expect(await choose(klondike, { kind: 'winnable' }, ...both)).toEqual({ ...DEALS.winnable, kind: 'winnable' });
  expect(await choose(somerset, { kind: 'fair' }, ...both)).toEqual({ ...DEALS.winnable, kind: 'winnable' });
  expect(await choose(klondike, { kind: 'any' }, ...both)).toEqual({ deal: expect.any(Number), kind: 'any' });
});

test('a deal that falls short says how', async () => {
  expect(await choose(klondike, { kind: 'fair', grade: 'easy' }, 'winnable')).toEqual({
    ...DEALS.winnable,
    kind: 'winnable',
    shortfall: expect.stringMatching(/^No fair deal .* No easy deal .* This one is hard\.$/),
  });
  expect(await choose(klondike, { kind: 'fair' })).toEqual({
    deal: expect.any(Number),
    kind: 'any',
    shortfall: expect.stringContaining('may be impossible'),
  });
});

test('a daily deal is looked for under the usual rules, once its date has begun', async () => {
  const find = (rules: Rules) => (rules.redeals === klondike.redeals ? DEALS.winnable : null);
  expect(await chooseDailyDeal(withHouseRules(klondike, 'redeals=1'), '2020-01-01', find)).toBe(DEALS.winnable);
  await expect(chooseDailyDeal(klondike, '9999-01-01', find)).rejects.toThrow('is not out yet');
  await expect(chooseDailyDeal(klondike, '2020-01-01', () => null)).rejects.toThrow('no winnable deal');
});
