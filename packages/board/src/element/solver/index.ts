// The entry of patience-solver.js.
import { findingDeal, findingLastWinnable, hinting, isDeadEnd } from '@patience/solver';
import { judgingMove, solving, viewsNeeded } from '@patience/solver';
import { SOLVER, globals } from './contract.js';
import { inSlices } from './slices.js';

/** Some house rules leave hardly a deal that can be won, and a player is waiting. */
const DEAL_SEARCH_MS: number = 5000;

globals[SOLVER] ??= {
  adviser: (signal) => ({
    viewsNeeded,
    isDeadEnd,
    hint: (...args) => inSlices(hinting(...args), signal),
    lastWinnable: (...args) => inSlices(findingLastWinnable(...args), signal),
    judgeMove: (...args) => inSlices(judgingMove(...args), signal),
    solve: (...args) => inSlices(solving(...args), signal),
  }),
  findDeal: (rules, from, signal) => inSlices(findingDeal(rules, from), signal, DEAL_SEARCH_MS),
};
