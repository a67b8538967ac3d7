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
  /** @throws MissingRival */
  run(rules: AnyRules, deals: readonly number[], seconds: number): SolverRun;
}

/** Its message says how to get the rival. */
export class MissingRival extends Error {}

/** The path of a timer's source. */
export function sourceOf(file: string): string {
  return fileURLToPath(new URL(`../../rivals/${file}`, import.meta.url));
}

/** Where a rival is built. It is outside dist/, which the build cache replaces. */
export function buildFolder(name: string): string {
  const folder = fileURLToPath(new URL(`../../node_modules/.cache/${name}`, import.meta.url));
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** Runs a timer, which prints a verdict a line and then its seconds. */
export function runTimer(program: string, args: readonly (string | number)[], input: string): SolverRun {
  const lines = outputOf(program, args.map(String), input).trimEnd().split('\n');
  return { verdicts: lines.slice(0, -1) as Verdict[], seconds: Number(lines.at(-1)) };
}
