import type { FamilyPosition } from '@patience/rules';
import { ExactModel } from '../../models/spider/exact.js';
import { solvingSpider } from '../../models/spider/solving.js';
import { BudgetedSearch } from '../../search/budgeted-search.js';
import type { FamilyStrategy } from '../../strategy.js';
import { finish } from '../../work.js';
import { planningSpider } from './planning.js';
import { spiderReason } from './reason.js';

const DEAD_END_NODES: number = 100_000;

function showsNoCard(position: FamilyPosition): boolean {
  if (position.piles.stock.length > 0) return false;
  const search = new BudgetedSearch({});
  try {
    return finish(search.run(new ExactModel(position, true), DEAD_END_NODES)) === 'exhausted';
  } finally {
    search.release();
  }
}

export const spiderStrategy: FamilyStrategy = {
  solving: solvingSpider,
  nodes: 300_000,
  planning: planningSpider,
  showsNoCard,
  reason: spiderReason,
};
