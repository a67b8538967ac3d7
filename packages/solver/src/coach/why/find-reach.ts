import type { Position, Rules } from '@patience/rules';
import { Board } from '@patience/rules/kernel';
import { ALL_REDUCTIONS } from '../../models/builders/model.js';
import { BudgetedSearch } from '../../search/budgeted-search.js';
import type { Work } from '../../work.js';
import { KernelReach } from './kernel-reach.js';
import type { Reach } from './reach.js';
import { runsReachModel } from './runs-reach.js';

/** Each of these limits is about half a second of search. */
const RUNS_POSITIONS: number = 600_000;
const KERNEL_POSITIONS: number = 80_000;

/** Visits every position that a lost one leads to, and says what happens in them. Gives up if there are too many. */
export function* findingReach(rules: Rules, lost: Position): Work<Reach | undefined> {
  const board = new Board(rules, lost);
  const runs = runsReachModel(board);
  const model = runs ?? new KernelReach(board, ALL_REDUCTIONS);
  const search = new BudgetedSearch({});
  try {
    const status = yield* search.run(model, runs ? RUNS_POSITIONS : KERNEL_POSITIONS);
    return status === 'exhausted' ? model.reach : undefined;
  } finally {
    search.release();
  }
}
