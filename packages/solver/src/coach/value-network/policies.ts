import type { Rules } from '@patience/rules';
import type { Board } from '@patience/rules/kernel';
import { Foundations } from '../../models/builders/bitsets/foundations.js';
import { MANY_PASSES, ONE_PASS, supports } from '../../models/builders/support.js';
import { FEATURES as KNOWN_STOCK_FEATURES } from './known-stock/features.js';
import { routesFrom as knownStockRoutes } from './known-stock/routes.js';
import { KnownStockState } from './known-stock/state.js';
import { WEIGHTS as DRAW_1 } from './known-stock/weights-draw-1.js';
import { WEIGHTS as DRAW_3 } from './known-stock/weights-draw-3.js';
import type { FeatureSet } from './network.js';
import { FEATURES as ONE_PASS_FEATURES } from './one-pass/features.js';
import { routesFrom as onePassRoutes } from './one-pass/routes.js';
import { OnePassState } from './one-pass/state.js';
import { WEIGHTS as PAS_SEUL } from './one-pass/weights.js';
import type { TRAININGS } from './trainings.js';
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
  /** The file that `pnpm train` writes the weights to. */
  readonly file: string;
}

const onePass = {
  knowsStock: false,
  stateOf: OnePassState.of,
  routesFrom: onePassRoutes,
  searchCost: 0,
  features: ONE_PASS_FEATURES,
};

const knownStock = {
  knowsStock: true,
  stateOf: (board: Board): VisibleState => KnownStockState.of(board, Foundations.of(board.tables)),
  routesFrom: knownStockRoutes,
  searchCost: 25,
  features: KNOWN_STOCK_FEATURES,
};

export const POLICIES: Readonly<Record<keyof typeof TRAININGS, Policy>> = {
  'pas-seul': { ...onePass, weights: PAS_SEUL, file: 'one-pass/weights.ts' },
  'draw-1': { ...knownStock, weights: DRAW_1, file: 'known-stock/weights-draw-1.ts' },
  'draw-3': { ...knownStock, weights: DRAW_3, file: 'known-stock/weights-draw-3.ts' },
};

/** The policy for a game, if it has one. */
export function policyFor(rules: Rules): Policy | undefined {
  if (rules.stock && rules.spaces === 'anything' && supports(ONE_PASS, rules)) return POLICIES['pas-seul'];
  const talon = 52 - rules.columns.reduce((sum, height) => sum + height);
  if (rules.redeals !== 'unlimited' || talon > 30 || !supports(MANY_PASSES, rules)) return undefined;
  return POLICIES[rules.drawCount === 1 ? 'draw-1' : 'draw-3'];
}
