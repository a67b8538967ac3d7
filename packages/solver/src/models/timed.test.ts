import { readFileSync } from 'node:fs';
import { DECK, dealPosition, gameNamed, golf, pyramid, tripeaks, viewOf, withHouseRules } from '@patience/rules';
import type { Card, FamilyPosition, FamilyRules } from '@patience/rules';
import { expect, test } from 'vitest';
import { autoplay, dailyDeal, hint, solve } from '../index.js';

const REFERENCE = readFileSync(new URL('../../fixtures/verdicts-families.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'))
  .map(([game, settings, deal, verdict, shortest]) => {
    const rules = withHouseRules(gameNamed(game), settings === '-' ? '' : settings);
    return { rules, deal: Number(deal), verdict, shortest: Number(shortest) };
  });

test.each([
  ['the first deals', 30],
  ['every deal @long', Infinity],
])('the verdicts of other solvers hold for %s', (_, last) => {
  const differing = REFERENCE.filter(
    ({ rules, deal, verdict }) =>
      deal <= last && solve(rules, dealPosition(rules, deal), { shorten: false }).verdict !== verdict,
  );
  expect(differing).toEqual([]);
});

test.each([
  ['tripeaks', 1],
  ['pyramid', 1.1],
])('a win of %s is at most %d times as long as the shortest @long', (name, most) => {
  const known = REFERENCE.filter(({ rules, shortest }) => rules.name === name && shortest > 0).slice(0, 15);
  const ratios = known.map(
    ({ rules, deal, shortest }) => solve(rules, dealPosition(rules, deal)).moves.length / shortest,
  );
  expect(Math.min(...ratios)).toBe(1);
  expect(Math.max(...ratios)).toBeLessThanOrEqual(most);
});

/** A position with these piles, and the rest of the deck at the bottom of one more. */
function entered(rules: FamilyRules, piles: Record<string, Card[]>, rest: string): FamilyPosition {
  const others = DECK.filter((card) => !Object.values(piles).flat().includes(card));
  const all = { ...piles, [rest]: [...others, ...(piles[rest] ?? [])] };
  return dealPosition(rules, { piles: all, faceDown: { stock: all.stock?.length ?? 0 }, counters: {} });
}

test('two cards that are in the waste from the start pair only after a redeal', () => {
  const piles: Record<string, Card[]> = { 1: ['8S'], waste: ['5S', '9S', '4S'] };
  const once = withHouseRules(pyramid, 'redeals=0');
  expect(solve(once, entered(once, piles, 'f')).verdict).toBe('unwinnable');
  expect(solve(pyramid, entered(pyramid, piles, 'f')).moves).toEqual(['redeal', '8S+5S']);
  const split = entered(once, { 1: ['8S'], waste: ['5S', '9S'], stock: ['4S', 'JS', 'KS', '2S'] }, 'f');
  expect(solve(once, split).moves).toEqual(['draw', 'KS-f', 'JS+2S', '9S+4S', '8S+5S']);
});

test('an entered position may have nearly the whole deck in one pile', () => {
  const wrapping = withHouseRules(golf, 'wrap=on');
  const ladder = DECK.toSorted((one, other) => one.charCodeAt(1) - other.charCodeAt(1));
  const tall = entered(wrapping, { 1: ladder.slice(0, -1) }, 'waste');
  expect(solve(wrapping, tall).moves).toHaveLength(51);
  expect(hint(wrapping, viewOf(tall), []).reason).toBe('Play Q♠, to start a run of 51 cards');
  expect(solve(golf, tall).verdict).toBe('unwinnable');
  expect(solve(golf, entered(golf, { 1: ['AS'], waste: ['KS'], stock: [] }, 'stock')).verdict).toBe('winnable');
  expect(solve(pyramid, entered(pyramid, { 1: ['QS'] }, 'stock')).verdict).toBe('winnable');
});

test('daily deals never change', () => {
  const games = [golf, withHouseRules(golf, 'wrap=on'), tripeaks, pyramid, withHouseRules(pyramid, 'redeals=0')];
  const days = (rules: FamilyRules): string =>
    ['2027-01-01', '2027-01-02', '2030-06-15'].map((date) => dailyDeal(rules, date)?.deal).join(' ');
  expect(games.map(days)).toMatchInlineSnapshot(`
    [
      "144838798 1313146877 1841988603",
      "144838798 1313146877 1841988603",
      "144838800 1313146877 1841988603",
      "144838798 1313146877 1841988605",
      "144838798 1313146878 1841988605",
    ]
  `);
});

test.each([
  [golf, 2],
  [tripeaks, 9],
  [pyramid, 9],
])('hints win their share of $name @long', (rules, least) => {
  const wins = Array.from({ length: 16 }, (_, deal) => autoplay(rules, deal + 1)).filter(
    ({ status }) => status === 'won',
  );
  expect(wins.length).toBeGreaterThanOrEqual(least);
});
