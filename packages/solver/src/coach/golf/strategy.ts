import type { FamilyStrategy } from '../../strategy.js';
import { solvingTimed, type ShortSearch } from '../../models/timed.js';
import { GolfModel } from '../../models/golf/model.js';
import { planningRun } from './planning.js';
import { golfReason } from './reason.js';
import { Tableau } from '../../models/golf/tableau.js';

/** Enough to find the shortest win of any deal of TriPeaks, and of most deals of Golf. */
const SHORT: ShortSearch = { nodes: 300_000, wins: 1 };

/** For Golf and TriPeaks. */
export const golfStrategy: FamilyStrategy = {
  solving: (rules, position, options) => solvingTimed(new GolfModel(new Tableau(rules, position)), options, SHORT),
  nodes: 1_500_000,
  decidesEveryDeal: true,
  planning: planningRun,
  reason: golfReason,
  neverRepeats: true,
};
