import { expect, test } from 'vitest';
import { checkBuilders } from '../../../tooling/lab/src/cross-check/cross-check.js';
import { checkFamily } from '../../../tooling/lab/src/cross-check/families.js';
import { STRATEGIES } from './families.js';

// `pnpm cross-check` is the long run.
test('in random games, every win replays through the engine, and a plain search finds none in a loss @long', () => {
  const { wins, losses, faults } = checkBuilders(5000, 1);
  expect(faults).toEqual([]);
  expect(Math.min(wins, losses)).toBeGreaterThan(400);
});

test.each(STRATEGIES.map(([game]) => game))(
  'the plain search finds no win where the solver of $name finds none',
  (game) => {
    const { wins, losses, faults } = checkFamily(game, 200, 1);
    expect(faults).toEqual([]);
    expect(Math.min(wins, losses)).toBeGreaterThan(0);
  },
);
