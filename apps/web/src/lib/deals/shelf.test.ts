import { MAIN_GAMES, dealPosition, defineGame, gameNamed, houseRulesOf, withHouseRules } from '@patience/rules';
import { GRADES, gradeDeal, solve } from '@patience/solver';
import { beforeEach, expect, test, vi } from 'vitest';
import { settings } from '../settings.svelte.js';
import { ask } from '../solver/client.js';
import { searchingDeals } from '../solver/deal-search.js';
import { freshDeal } from './fresh-deal.js';
import starters from './starters.json';

vi.mock('../solver/client.js', () => ({
  ask: vi.fn(async (_, args: Parameters<typeof searchingDeals>) => {
    for (const search = searchingDeals(...args); ;) {
      const { done, value } = search.next();
      if (done) return value;
    }
  }),
}));

const { signal } = new AbortController();

beforeEach(() => {
  vi.clearAllMocks();
  settings.change({ grade: 'any' });
});

test.each(Object.entries(starters))('the starter deals of %s are winnable, and have their grades', (key, byGrade) => {
  const [name, ...houseRules] = key.split(' ');
  const rules = withHouseRules(gameNamed(name), houseRules.join(' '));
  for (const grade of GRADES) {
    for (const deal of byGrade[grade]) {
      expect(solve(rules, dealPosition(rules, deal), { shorten: false }).verdict).toBe('winnable');
    }
    // Grading is slow, and a change to it shows in a few deals.
    for (const deal of /cells|redeals|worry-back/.test(key) ? [] : byGrade[grade].slice(0, 2))
      expect(gradeDeal(rules, deal), '"pnpm starters" chooses them again').toBe(grade);
  }
});

test('a main game has a winnable deal at once, under any house rules, and says so if its grade is another', async () => {
  for (const usual of MAIN_GAMES) {
    const variants = houseRulesOf(usual).reduce(
      (all, rule) => all.flatMap((rules) => rule.values.map((value) => rule.set(rules, value))),
      [usual],
    );
    for (const wanted of GRADES) {
      settings.change({ grade: wanted });
      expect((await freshDeal(usual, signal)).grade).toBe(wanted);
      for (const rules of variants) {
        const { grade, shortfall } = await freshDeal(rules, signal);
        const words = `No ${wanted} deal was found under these rules. This one is ${grade}.`;
        expect(shortfall).toBe(grade === wanted ? undefined : words);
      }
    }
  }
  expect(ask).not.toHaveBeenCalled();
});

test('any other game gets its deal from the solver', async () => {
  const rules = gameNamed('westcliff');
  const { deal, grade, shortfall } = await freshDeal(rules, signal);
  expect(solve(rules, dealPosition(rules, deal)).verdict).toBe('winnable');
  expect([grade, shortfall]).toEqual([gradeDeal(rules, deal), undefined]);
});

test('a game with no winnable deals is still dealt, with a warning and no grade', async () => {
  expect(await freshDeal(defineGame({ name: 'tower', columns: [52] }), signal)).toEqual({
    deal: expect.any(Number),
    shortfall: expect.stringContaining('no winnable deal'),
  });
});
