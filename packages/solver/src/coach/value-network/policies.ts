import type { Rules } from '@patience/rules';
import type { Board } from '@patience/rules/kernel';
import type { Foundations } from '../../models/builders/bitsets/foundations.js';
import { MANY_PASSES, ONE_PASS, supports } from '../../models/builders/support.js';
import { FEATURES as KNOWN_STOCK_FEATURES } from './known-stock/features.js';
import { routesFrom as knownStockRoutes } from './known-stock/routes.js';
import { KnownStockState } from './known-stock/state.js';
import { WEIGHTS as DRAW_1 } from './weights/draw-1.js';
import { WEIGHTS as DRAW_3 } from './weights/draw-3.js';
import type { FeatureSet } from './network.js';
import { FEATURES as ONE_PASS_FEATURES } from './one-pass/features.js';
import { routesFrom as onePassRoutes } from './one-pass/routes.js';
import { OnePassState } from './one-pass/state.js';
import { WEIGHTS as PAS_SEUL } from './weights/pas-seul.js';
import type { Route, VisibleState } from './visible-state.js';

/** How one kind of game is played by a network: its states, the routes between them, and what has been learned of them. */
export interface Policy {
  /** Whether its states know the order of the stock. */
  readonly knowsStock: boolean;
  stateOf(board: Board): VisibleState;
  routesFrom(state: VisibleState, foundations: Foundations): Route[];
  /** What finding a state's routes costs, counted in routes weighed. */
  readonly searchCost: number;
  readonly features: FeatureSet;
  readonly weights: string;
}

const DRAWING_ONE: Policy = {
  knowsStock: true,
  stateOf: KnownStockState.of,
  routesFrom: knownStockRoutes,
  searchCost: 25,
  features: KNOWN_STOCK_FEATURES,
  weights: DRAW_1,
};

export const POLICIES: Readonly<Record<'pas-seul' | 'draw-1' | 'draw-3', Policy>> = {
  'pas-seul': {
    knowsStock: false,
    stateOf: OnePassState.of,
    routesFrom: onePassRoutes,
    searchCost: 0,
    features: ONE_PASS_FEATURES,
    weights: PAS_SEUL,
  },
  'draw-1': DRAWING_ONE,
  'draw-3': { ...DRAWING_ONE, weights: DRAW_3 },
};

/** The policy for a game, if it has one. */
export function policyFor(rules: Rules): Policy | undefined {
  if (rules.stock && rules.spaces === 'anything' && supports(ONE_PASS, rules)) return POLICIES['pas-seul'];
  const talon = 52 - rules.columns.reduce((sum, height) => sum + height);
  if (rules.redeals !== 'unlimited' || talon > 30 || !supports(MANY_PASSES, rules)) return undefined;
  return POLICIES[rules.drawCount === 1 ? 'draw-1' : 'draw-3'];
}
