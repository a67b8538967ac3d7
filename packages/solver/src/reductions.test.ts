import { dealPosition, freecell, gameNamed, klondike, pasSeul, somerset, withHouseRules, yukon } from '@patience/rules';
import { solve } from '@patience/solver';
import { describe, expect, test } from 'vitest';
import { seeded } from '../dist/coach/random.js';
import { isLostInLooserGame } from '../../../tooling/lab/src/cross-check/cross-check.js';
import { randomPosition } from '../../../tooling/lab/src/cross-check/random-game.js';

const PLAIN = { specialisedModels: false, safeMoves: false };
const narrowed = (rules, width) => ({
  ...rules,
  columns: rules.columns.slice(-width),
  faceDown: rules.faceDown.slice(-width),
});

describe.each(['on', 'off'])('with worry-back %s, verdicts agree with and without reductions @long', (worryBack) => {
  test.each([
    ['Pas Seul', narrowed(pasSeul, 3)],
    ['Pas Seul, last resort', narrowed(withHouseRules(pasSeul, 'draw=last-resort'), 3)],
    ['Somerset', narrowed(somerset, 4)],
    ['Klondike', narrowed(klondike, 3)],
    ['Klondike, drawing three', narrowed(withHouseRules(klondike, 'draw-count=3'), 3)],
    ['FreeCell with one cell', narrowed(withHouseRules(freecell, 'cells=1'), 3)],
    ['Yukon', narrowed(yukon, 4)],
    // Only about one position in thirty of this game can be won, so it needs a larger sample.
    ['building on other suits', narrowed({ ...somerset, build: 'other-suit' }, 3), 700],
  ])('%s', (_, game, runs = 300) => {
    const rules = withHouseRules(game, `worry-back=${worryBack}`);
    const random = seeded(1);
    const agreed = { winnable: 0, unwinnable: 0, unknown: 0 };
    for (let run = 0; run < runs; run++) {
      const position = randomPosition(random, rules, 14 + (run % 10));
      const { verdict } = solve(rules, position, { nodes: 3000, shorten: false, reductions: PLAIN });
      agreed[verdict]++;
      if (verdict === 'unknown') continue;
      expect(solve(rules, position, { shorten: false }).verdict, JSON.stringify(position)).toBe(verdict);
    }
    expect(Math.min(agreed.winnable, agreed.unwinnable)).toBeGreaterThan(15);
  });
});

test.each(['', 'worry-back=on', 'draw=last-resort'])(
  'waste deadlines rule out no win in Pas Seul %s @long',
  (settings) => {
    const rules = withHouseRules(pasSeul, settings);
    const verdictOf = (deal, reductions) =>
      solve(rules, dealPosition(rules, deal), { nodes: 15_000, shorten: false, reductions }).verdict;
    const deals = Array.from({ length: 150 }, (_, index) => 1e6 + index);
    const verdicts = deals
      .filter((deal) => verdictOf(deal) === 'unwinnable')
      .map((deal) => verdictOf(deal, { wasteDeadlines: false }));
    expect(verdicts).not.toContain('winnable');
    expect(verdicts.filter((verdict) => verdict === 'unwinnable').length).toBeGreaterThan(5);
  },
);

test.each(['', 'draw-count=3', 'redeals=0', 'redeals=1 draw-count=3 worry-back=off'])(
  'deadlocks, deadlines and easier questions rule out no win in Klondike %s @long',
  (settings) => {
    const rules = withHouseRules(klondike, settings);
    const verdictOf = (deal, reductions) =>
      solve(rules, dealPosition(rules, deal), { nodes: 10_000, shorten: false, reductions }).verdict;
    const lost = Array.from({ length: 50 }, (_, index) => 1e6 + index).filter(
      (deal) => verdictOf(deal) === 'unwinnable',
    );
    const verdicts = lost.map((deal) =>
      verdictOf(deal, { deadlocks: false, wasteDeadlines: false, easierQuestions: false }),
    );
    expect(verdicts).not.toContain('winnable');
    expect(verdicts).toContain('unwinnable');
  },
);

test.each([2, 3])('drawing %i, no deal that can be won is lost with only its first draws in order @long', (count) => {
  const rules = { ...klondike, drawCount: count };
  const won = Array.from({ length: 100 }, (_, index) => dealPosition(rules, 1e6 + index)).filter(
    (position) => solve(rules, position, { nodes: 3000, shorten: false }).verdict === 'winnable',
  );
  expect(won.length).toBeGreaterThan(50);
  expect(won.filter((position) => isLostInLooserGame(rules, position, 3000))).toEqual([]);
});

test('a draw-3 deal that is lost for the order of its first draw is proved so early', () => {
  const rules = withHouseRules(klondike, 'draw-count=3');
  expect(solve(rules, dealPosition(rules, 648), { nodes: 100_000 }).verdict).toBe('unwinnable');
});

test.each([
  ['FreeCell with one cell', withHouseRules(freecell, 'cells=1')],
  ['Streets and Alleys', gameNamed('streets-and-alleys')],
])('merging twins rules out no win in %s @long', (_, rules) => {
  const verdictOf = (deal, reductions) =>
    solve(rules, dealPosition(rules, deal), { nodes: 10_000, shorten: false, reductions }).verdict;
  const lost = Array.from({ length: 80 }, (_, index) => 1e6 + index).filter((deal) => verdictOf(deal) === 'unwinnable');
  const verdicts = lost.map((deal) => verdictOf(deal, { twinMerging: false }));
  expect(verdicts).not.toContain('winnable');
  expect(verdicts.filter((verdict) => verdict === 'unwinnable').length).toBeGreaterThan(10);
});

test('under a rule value that no model lists, a win is still found, but no loss is claimed', () => {
  // The kernel takes an unknown value of `draw` for drawing at any time.
  const rules = { ...narrowed(pasSeul, 2), draw: 'unheard-of' };
  const random = seeded(1);
  const verdicts = Array.from({ length: 50 }, () => solve(rules, randomPosition(random, rules, 16)).verdict);
  expect(new Set(verdicts)).toEqual(new Set(['winnable', 'unknown']));
});
