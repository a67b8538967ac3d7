import { MAIN_GAMES, dealPosition, defineGame, gameNamed, klondike } from '@patience/rules';
import { GAMES, hidesCards, houseRulesOf, isBuilder, withHouseRules, type Rules } from '@patience/rules';
import { GRADES, autoplay, gradeDeal, solve } from '@patience/solver';
import { beforeEach, expect, test, vi } from 'vitest';
import { saveProgress } from '../lesson/progress.js';
import { settings } from '../settings.svelte.js';
import { ask } from '../solver/client.js';
import { searchingDeals } from '../solver/deal-search.js';
import { writeLocal } from '../storage/local.js';
import { freshDeal } from './fresh-deal.js';
import rareStarters from './rare-starters.json';
import { Shelf } from './shelf.js';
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
  saveProgress('done');
  settings.change({ winnableOnly: true, fair: true, grade: 'any' });
});

const LISTS = [...Object.entries(starters), ...Object.entries(rareStarters)].flatMap(([kind, lists]) =>
  Object.entries(lists).map(([key, byGrade]) => [key, kind, byGrade] as const),
);

test.each(LISTS)('the starter deals of %s are %s, and have their grades @long', (key, kind, byGrade) => {
  const [name, ...houseRules] = key.split(' ');
  const rules = withHouseRules(gameNamed(name), houseRules.join(' '));
  const stale = `"pnpm starters ${name}" chooses them again`;
  if ('ungraded' in byGrade) {
    const [deal] = byGrade.ungraded as number[];
    if (kind === 'fair') expect(autoplay(rules, deal).status, stale).toBe('won');
    else expect(solve(rules, dealPosition(rules, deal), { shorten: false }).verdict).toBe('winnable');
    return;
  }
  // Grading and hints are slow, and a change to either shows in a few deals.
  const sample = /cells|redeals|worry-back|cliff/.test(key) ? 0 : 2;
  for (const grade of GRADES) {
    for (const deal of byGrade[grade]) {
      expect(solve(rules, dealPosition(rules, deal), { shorten: false }).verdict).toBe('winnable');
    }
    for (const deal of byGrade[grade].slice(0, sample)) expect(gradeDeal(rules as Rules, deal), stale).toBe(grade);
  }
  if (kind === 'fair')
    for (const deal of byGrade.hard.slice(0, sample)) expect(autoplay(rules, deal).status, stale).toBe('won');
});

test.each([true, false])(
  'a main game has a deal at once under any house rules, and says how it falls short (fair: %s)',
  async (fair) => {
    for (const usual of MAIN_GAMES) {
      const variants = houseRulesOf(usual).reduce(
        (all, rule) => all.flatMap((rules) => rule.values.map((value) => rule.set(rules, value))),
        [usual],
      );
      const isFair = (fair && hidesCards(usual)) || undefined;
      for (const wanted of GRADES) {
        settings.change({ grade: wanted, fair });
        expect(await freshDeal(usual, signal)).toEqual({ deal: expect.any(Number), grade: wanted, fair: isFair });
        for (const rules of variants) {
          const { grade, shortfall = '', ...dealt } = await freshDeal(rules, signal);
          const words = `No ${wanted} deal was found under these rules. This one is ${grade}.`;
          expect(shortfall.includes(words)).toBe(grade !== wanted);
          expect(shortfall.includes('No fair deal')).toBe(dealt.fair !== isFair);
        }
      }
    }
    expect(ask).not.toHaveBeenCalled();
  },
);

test('a game without grades has a winnable deal at once under any house rules, whatever grade is chosen', async () => {
  settings.change({ fair: false, grade: 'hard' });
  for (const usual of GAMES.filter((rules) => !isBuilder(rules))) {
    const variants = houseRulesOf(usual).flatMap((rule) => rule.values.map((value) => rule.set(usual, value)));
    for (const rules of [usual, ...variants]) {
      expect(await freshDeal(rules, signal)).toEqual({ deal: expect.any(Number), winnable: true });
    }
  }
  expect(ask).not.toHaveBeenCalled();
});

test('a first-ever deal is easy, unless the player has chosen a grade', async () => {
  writeLocal('lesson');
  for (const rules of MAIN_GAMES) {
    for (let count = 0; count < 10; count++) expect((await freshDeal(rules, signal)).grade).toBe('easy');
  }
  settings.change({ grade: 'hard' });
  expect((await freshDeal(klondike, signal)).grade).toBe('hard');
});

test('any other game gets its deal from the solver, and a fair one once the shelf has been stocked @long', async () => {
  const rules = defineGame({
    ...klondike,
    name: 'short',
    columns: [1, 2, 3, 4, 1, 1, 1],
    faceDown: [0, 1, 2, 3, 0, 0, 0],
    redeals: 2,
  });
  settings.change({ fair: false });
  const { deal, grade, shortfall } = await freshDeal(rules, signal);
  expect(solve(rules, dealPosition(rules, deal)).verdict).toBe('winnable');
  expect([grade, shortfall]).toEqual([gradeDeal(rules, deal), undefined]);

  settings.change({ fair: true });
  await new Shelf(rules, 'fair').restock('any', signal);
  vi.clearAllMocks();
  const next = await freshDeal(rules, signal);
  expect([next.fair, autoplay(rules, next.deal).status]).toEqual([true, 'won']);
  expect(ask).not.toHaveBeenCalled();
});

test('settings from before fair deals still ask for any deal, or for winnable ones only', async () => {
  for (const winnableOnly of [false, true]) {
    writeLocal('settings');
    settings.adopt({ theme: 'dark', winnableOnly, grade: 'hard' });
    const { grade, fair } = await freshDeal(klondike, signal);
    expect([grade, fair]).toEqual(winnableOnly ? ['hard', true] : [undefined, undefined]);
  }
});

test('a game with no winnable deals is still dealt, with a warning and no grade', async () => {
  expect(await freshDeal(defineGame({ name: 'tower', columns: [52] }), signal)).toEqual({
    deal: expect.any(Number),
    shortfall: expect.stringContaining('no winnable deal'),
  });
});
