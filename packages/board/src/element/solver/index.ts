// The entry of patience-solver.js.
import { GAMES, rulesFrom } from '@patience/rules';
import { findingDeal, hinting, viewsNeeded } from '@patience/solver';
import { SOLVER, globals } from './contract.js';
import { inSlices } from './slices.js';

/** Some house rules leave hardly a deal that can be won, and a player is waiting. */
const DEAL_SEARCH_MS: number = 5000;

globals[SOLVER] ??= {
  builtIn: (stored) => rulesFrom(stored, GAMES),
  adviser: (rules, signal) => ({ viewsNeeded, hint: (_, ...rest) => inSlices(hinting(rules, ...rest), signal) }),
  findDeal: (rules, from, signal) => inSlices(findingDeal(rules, from), signal, DEAL_SEARCH_MS),
};
