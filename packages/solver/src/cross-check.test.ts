import { expect, test } from 'vitest';
import { CrossCheck } from '../../../tooling/lab/src/cross-check/cross-check.js';

// `pnpm cross-check` is the long run.
test('in random games, every win replays through the engine, and a plain search finds none in a loss @long', () => {
  const { wins, losses, faults } = new CrossCheck(1).run(5000);
  expect(faults).toEqual([]);
  expect(Math.min(wins, losses)).toBeGreaterThan(400);
});
