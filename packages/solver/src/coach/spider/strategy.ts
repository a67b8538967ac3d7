import { solvingSpider } from '../../models/spider/solving.js';
import type { FamilyStrategy } from '../../strategy.js';
import { isSpiderDeadEnd, planningSpider } from './planning.js';
import { spiderReason } from './reason.js';

export const spiderStrategy: FamilyStrategy = {
  solving: solvingSpider,
  nodes: 300_000,
  planning: planningSpider,
  isDeadEnd: isSpiderDeadEnd,
  reason: spiderReason,
};
