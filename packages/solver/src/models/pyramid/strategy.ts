import type { FamilyStrategy } from '../../strategy.js';
import { solvingTimed } from '../timed.js';
import { PyramidModel } from './model.js';
import { planningPair } from './planning.js';

const SHORT_NODES: readonly number[] = [200_000, 200_000];

export const pyramidStrategy: FamilyStrategy = {
  solving: (rules, position, options) => solvingTimed(new PyramidModel(rules, position), options, SHORT_NODES),
  nodes: 1_500_000,
  decidesEveryDeal: true,
  planning: planningPair,
  neverRepeats: true,
};
