import { ask } from '$lib/solver/client.js';
import type { Referee } from '@patience/session';
import { RULINGS, quickRuling, withCardsShown } from '@patience/solver/puzzles';

/** Judges puzzles, with the searches in the solver's worker. */
export function workerReferee(signal?: AbortSignal): Referee {
  return {
    RULINGS,
    quickRuling,
    withCardsShown,
    judgeMove: (...args) => ask('judge', args, { signal }),
    explainLoss: (...args) => ask('explain', args, { signal }),
    solve: (...args) => ask('solve', args, { signal }),
  };
}
