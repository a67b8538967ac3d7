import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** Runs a script of this folder in a new process, so that it pays for its own warming up, and returns its JSON. */
export function runFresh<Result>(script: string, input: string, ...args: string[]): Result {
  const path = fileURLToPath(new URL(script, import.meta.url));
  return JSON.parse(
    execFileSync(process.execPath, [path, ...args], { input, encoding: 'utf8', maxBuffer: Infinity }),
  ) as Result;
}
