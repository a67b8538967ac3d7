import { rmSync, statSync, writeFileSync } from 'node:fs';

/** No write takes this long, so an older lock was left by a process that was killed. */
const STALE_MS: number = 10_000;

const RETRY_MS: number = 5;

function tryLock(lock: string): boolean {
  try {
    writeFileSync(lock, '', { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    const held = statSync(lock, { throwIfNoEntry: false });
    if (held && Math.abs(Date.now() - held.mtimeMs) > STALE_MS) rmSync(lock, { force: true });
    return false;
  }
}

/** Runs an action once no other process is running one on the same file. */
export function withLock<Result>(file: string, action: () => Result): Result {
  const lock = `${file}.lock`;
  while (!tryLock(lock)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  try {
    return action();
  } finally {
    rmSync(lock, { force: true });
  }
}
