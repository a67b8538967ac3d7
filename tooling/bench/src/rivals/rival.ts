import { execSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { AnyRules } from '@patience/rules';
import type { Verdict } from '@patience/solver';
import type { SolverRun } from '../time-solver.js';
import { outputOf } from '../timing.js';

export interface Rival {
  readonly name: string;
  /** Whether it tries every move before it calls a deal unwinnable. */
  readonly provesLosses: boolean;
  /** What has to be installed first. */
  readonly needs: string;
  /** Shell commands that build it in a folder of its own. `$TIMERS` is the folder of the timers' sources. */
  readonly build: readonly string[];
  run(rules: AnyRules, deals: readonly number[], seconds: number, folder: string): SolverRun;
}

const pathTo = (relative: string): string => fileURLToPath(new URL(`../../${relative}`, import.meta.url));

/** Builds a rival and runs it. If it cannot be built, this says what it needs and returns nothing. */
export function runRival(
  rival: Rival,
  rules: AnyRules,
  deals: readonly number[],
  seconds: number,
): SolverRun | undefined {
  // The folder is outside dist/, which the build cache replaces.
  const cwd = pathTo(`node_modules/.cache/${rival.name.split(' ')[0]}`);
  mkdirSync(cwd, { recursive: true });
  try {
    execSync(rival.build.join(' && '), { cwd, stdio: 'inherit', env: { ...process.env, TIMERS: pathTo('rivals') } });
  } catch {
    console.error(`${rival.name} could not be built. It needs ${rival.needs}.`);
    return undefined;
  }
  return rival.run(rules, deals, seconds, cwd);
}

/** Runs a timer, which prints a verdict a line and then its seconds. */
export function runTimer(program: string, args: readonly (string | number)[], input: readonly string[]): SolverRun {
  const lines = outputOf(program, args.map(String), input.join('')).trimEnd().split('\n');
  return { verdicts: lines.slice(0, -1) as Verdict[], seconds: Number(lines.at(-1)) };
}
