import type { FamilyStrategy } from '../../strategy.js';
import { solvingTimed, type ShortSearch } from '../../models/timed.js';
import { PyramidModel } from '../../models/pyramid/model.js';
import { planningPair } from './planning.js';

/** The model does not count the draws that spare pairs save, so it takes many wins to find a short one. */
const SHORT: ShortSearch = { nodes: 150_000, wins: 64 };

export const pyramidStrategy: FamilyStrategy = {
  solving: (rules, position, options) => solvingTimed(new PyramidModel(rules, position), options, SHORT),
  nodes: 1_500_000,
  decidesEveryDeal: true,
  planning: planningPair,
  neverRepeats: true,
};
