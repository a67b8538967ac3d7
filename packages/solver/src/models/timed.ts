// What the models of Golf, TriPeaks and Pyramid share. In each, going on through the stock is always allowed, so a state
// is no better than the same cards at an earlier time.
import type { Action } from '@patience/rules';
import { BudgetedSearch, type Progress } from '../search/budgeted-search.js';
import type { Model } from '../search/model.js';
import type { FamilySolution, FamilySolveOptions } from '../strategy.js';

export interface TimedModel extends Model {
  /** At 0 the search is ordered for a quick answer. Each step up looks harder for a short win. */
  thoroughness: number;
  /** The moves that some choices stand for. */
  actionsOf(choices: readonly number[]): Action[];
}

/** The lowest member of a set of bits. */
export const lowest = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** Word `index` of some options that shrink as time goes on: one bit is lost at each step. */
export function timeLeft(time: number, index: number): number {
  const lost = time - 32 * index;
  return lost <= 0 ? -1 : lost >= 32 ? 0 : -1 << lost;
}

/** Decides a model and then, within each budget of `shortNodes` in turn, looks for a shorter win. */
export function* solvingTimed(
  model: TimedModel,
  options: FamilySolveOptions,
  shortNodes: readonly number[] = [],
): Generator<Progress, FamilySolution> {
  const search = new BudgetedSearch(options);
  try {
    const status = yield* search.run(model, Infinity);
    if (status !== 'won')
      return { verdict: status === 'exhausted' ? 'unwinnable' : 'unknown', actions: [], nodes: search.nodes };
    let actions = model.actionsOf(search.winningLine());
    for (const nodes of options.shorten === false ? [] : shortNodes) {
      model.thoroughness++;
      if ((yield* search.run(model, nodes)) !== 'won') break;
      const other = model.actionsOf(search.winningLine());
      if (other.length < actions.length) actions = other;
    }
    return { verdict: 'winnable', actions, nodes: search.nodes };
  } finally {
    search.release();
  }
}
