import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import type { Verdict } from '@patience/solver';
import type { SolverJob } from './time-solver.js';

const CLI: string = createRequire(import.meta.url).resolve('@patience/cli/dist/patience.js');

/** Times `patience odds` on one thread, for a game with its usual rules. The shell's `times` counts the whole process. */
export function timeOdds({ rules, deals, seconds }: SolverJob): { tally: Record<Verdict, number>; seconds: number } {
  const options = ['--deals', `${deals[0]}..${deals.at(-1)}`, '--time-limit', String(seconds), '--jobs', '1', '--json'];
  const command = [process.execPath, CLI, 'odds', rules.name, ...options];
  const { status, stdout, stderr } = spawnSync('sh', ['-c', '"$@" && times', 'sh', ...command], { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  const [odds, , children] = stdout.split('\n');
  const times = [...children.matchAll(/(\d+)m([\d.]+)s/g)].map(([, minutes, rest]) => 60 * +minutes + +rest);
  return { tally: JSON.parse(odds) as Record<Verdict, number>, seconds: times[0] + times[1] };
}
