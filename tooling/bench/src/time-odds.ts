import { createRequire } from 'node:module';
import type { Verdict } from '@patience/solver';
import { timeProcess } from './time-process.js';
import type { SolverJob } from './time-solver.js';

const CLI: string = createRequire(import.meta.url).resolve('@patience/cli/dist/patience.js');

/** Times `patience odds` on one thread, for a game with its usual rules. */
export function timeOdds({ rules, deals, seconds }: SolverJob): { tally: Record<Verdict, number>; seconds: number } {
  const options = ['--deals', `${deals[0]}..${deals.at(-1)}`, '--time-limit', String(seconds), '--jobs', '1', '--json'];
  const run = timeProcess([process.execPath, CLI, 'odds', rules.name, ...options]);
  return { tally: JSON.parse(run.output) as Record<Verdict, number>, seconds: run.seconds };
}
