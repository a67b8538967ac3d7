import type { Adviser } from '@patience/session';
import { viewsNeeded } from '@patience/solver';
import { ask } from './client.js';

/** Puts a session's questions to the solver's worker. */
export const workerAdviser: Adviser = (signal) => ({
  viewsNeeded,
  hint: (...args) => ask('hint', args, { signal }),
  oddsOf: (...args) => ask('odds', args, { signal }),
  isDeadEnd: (...args) => ask('isDeadEnd', args, { signal }),
  lastWinnable: (...args) => ask('lastWinnable', args, { signal }),
  judgeMove: (...args) => ask('judge', args, { signal }),
  solve: (...args) => ask('solve', args, { signal }),
});
