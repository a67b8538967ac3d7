import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';

/** Stands for a text when texts are compared, since that of a very long game would crowd out the game itself. */
export function digestOf(pieces: Iterable<string | Uint8Array>): string {
  const hash = createHash('sha256');
  for (const piece of pieces) hash.update(piece);
  return hash.digest('hex');
}

/** It is `undefined` for a pipe or a device, which cannot be read back, and for a file that is gone. */
export function digestOfFile(file: string): string | undefined {
  return statSync(file, { throwIfNoEntry: false })?.isFile() ? digestOf([readFileSync(file)]) : undefined;
}
