import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

export const CLI: string = createRequire(import.meta.url).resolve('@patience/cli/dist/patience.js');

/** Runs a program, and returns its output. */
export function outputOf(program: string, args: readonly string[], input?: string): string {
  return execFileSync(program, args, { input, encoding: 'utf8', maxBuffer: Infinity });
}

/** Runs a script of this folder in a new process, so that it pays for its own warming up, and returns its JSON. */
export function runFresh<Result>(script: string, input: string): Result {
  return JSON.parse(outputOf(process.execPath, [fileURLToPath(new URL(script, import.meta.url))], input)) as Result;
}

/** Runs a command, and gives its output and processor time. The shell's `times` counts the whole process. */
export function timeProcess(command: readonly string[]): { output: string; seconds: number } {
  const lines = outputOf('sh', ['-c', '"$@" && times', 'sh', ...command]).split('\n');
  const [user, system] = lines[lines.length - 2].matchAll(/(\d+)m([\d.]+)s/g);
  return { output: lines.slice(0, -3).join('\n'), seconds: 60 * (+user[1] + +system[1]) + +user[2] + +system[2] };
}

/** This process's processor time so far. */
export function secondsUsed(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1];
}
