// What the models of Golf, TriPeaks and Pyramid share. In each, going on through the stock is always allowed, so a state
// is no better than the same cards at an earlier time.
import type { Action } from '@patience/rules';
import { BudgetedSearch, type Progress } from '../search/budgeted-search.js';
import type { Model } from '../search/model.js';
import type { FamilySolution, FamilySolveOptions } from '../strategy.js';

export interface TimedModel extends Model {
  /** Whether to order the search for a short win, and not for a quick answer. */
  seeksShortWin: boolean;
  /** Whether `state` is won. A win is queued like any state, so that the cheapest comes out first. */
  isWon(): boolean;
  /** The moves that some choices stand for. */
  actionsOf(choices: readonly number[]): Action[];
}

/** Word `index` of some options that shrink as time goes on: one bit is lost at each step. */
export function timeLeft(time: number, index: number): number {
  const lost = time - 32 * index;
  return lost <= 0 ? -1 : lost >= 32 ? 0 : -1 << lost;
}

/** A search for a shorter win: its budget, and how many wins it compares, as a model may only estimate their lengths. */
export interface ShortSearch {
  readonly nodes: number;
  readonly wins: number;
}

/** Decides a model, and then searches again for a shorter win. */
export function* solvingTimed(
  model: TimedModel,
  options: FamilySolveOptions,
  short?: ShortSearch,
): Generator<Progress, FamilySolution> {
  let actions: Action[] | undefined;
  let wanted = 1;
  const { state, keyWidth, hasOptions } = model;
  const searched: Model = {
    state,
    keyWidth,
    hasOptions,
    begin: (search) => model.begin(search),
    expand(search) {
      if (!model.isWon()) return model.expand(search, false);
      const win = model.actionsOf(search.line());
      if (!actions || win.length < actions.length) actions = win;
      if (--wanted === 0) search.win();
    },
  };
  const search = new BudgetedSearch(options);
  const status = yield* search.run(searched);
  if (!actions) return { verdict: status === 'exhausted' ? 'unwinnable' : 'unknown', actions: [], nodes: search.nodes };
  if (short && options.shorten !== false) {
    model.seeksShortWin = true;
    wanted = short.wins;
    yield* search.run(searched, short.nodes);
  }
  return { verdict: 'winnable', actions, nodes: search.nodes };
}
