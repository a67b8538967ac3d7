import type { FamilyStrategy } from '../../strategy.js';
import { solvingTimed } from '../timed.js';
import { GolfModel } from './model.js';
import { planningRun } from './planning.js';
import { Tableau } from './tableau.js';

/** Enough to find the shortest win of any deal of TriPeaks, and of most deals of Golf. */
const SHORT_NODES: number = 300_000;

/** For Golf and TriPeaks. */
export const golfStrategy: FamilyStrategy = {
  solving: (rules, position, options) =>
    solvingTimed(new GolfModel(new Tableau(rules, position)), options, [SHORT_NODES]),
  nodes: 1_500_000,
  decidesEveryDeal: true,
  planning: planningRun,
  neverRepeats: true,
};
