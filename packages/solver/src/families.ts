import { golf, pyramid, spider, tripeaks, type FamilyRules } from '@patience/rules';
import { spiderStrategy } from './coach/spider/strategy.js';
import { golfStrategy } from './coach/golf/strategy.js';
import { pyramidStrategy } from './coach/pyramid/strategy.js';
import type { FamilyStrategy } from './strategy.js';

/** The families that have something better than the plain search and the sampling hints, each by one of its games. */
export const STRATEGIES: readonly (readonly [FamilyRules, FamilyStrategy])[] = [
  [golf, golfStrategy],
  [tripeaks, golfStrategy],
  [pyramid, pyramidStrategy],
  [spider, spiderStrategy],
];

/** A family is known by its identity, because a user's game may have the same name as a built-in one. */
export function strategyFor({ family }: FamilyRules): FamilyStrategy {
  return STRATEGIES.find(([game]) => game.family === family)?.[1] ?? {};
}
