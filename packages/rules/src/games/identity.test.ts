import { expect, test } from 'vitest';
import { builtInGame, defineGame, gameTitle, houseRulesIn, pasSeul, somerset, withHouseRules } from '../index.js';

test('a built-in game is itself under any house rules, and under any title', () => {
  const strict = withHouseRules(pasSeul, 'worry-back=on draw=last-resort');
  expect(builtInGame(strict)).toBe(pasSeul);
  expect(houseRulesIn(strict)).toBe('worry-back=on draw=last-resort');
  expect(gameTitle({ ...somerset, title: 'Klondike' })).toBe('Somerset');
});

test.each([
  { build: 'any-suit' },
  { lift: 'runs' },
  { spaces: 'kings' },
  { forcedAces: true },
  { columns: [2, 1, 3, 4, 5, 6, 7, 8, 8, 8] },
  { faceDown: [0, 1, 0, 0, 0, 0, 0, 0, 0, 0] },
  { columns: [1, 2, 3, 4, 5, 6, 7, 8, 8, 7], stock: true, draw: 'last-resort' },
  { name: 'mine' },
])('Somerset with %j is a custom game', (change) => {
  const rules = defineGame({ ...somerset, worryBack: false, ...change });
  expect(builtInGame(rules)).toBeUndefined();
  expect(gameTitle(rules)).toBe('Somerset (custom)');
  expect(houseRulesIn(rules)).toBe('');
});
