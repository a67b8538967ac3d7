import { MAX_LENGTH } from '@patience/replay';
import { createReadStream, readFileSync, statSync, writeFileSync } from 'node:fs';
import { Failure, failureOf } from './failure.js';
import { write } from './terminal/streams.js';

function checkSize(bytes: number): void {
  if (bytes > MAX_LENGTH) throw new Failure(`a file holds at most ${MAX_LENGTH / 2 ** 20} MB`);
}

async function readBytes(file: string): Promise<Uint8Array> {
  const stats = file === '-' ? undefined : statSync(file);
  if (stats?.isFile()) {
    checkSize(stats.size);
    return readFileSync(file);
  }
  // A pipe has no size, and may have no end.
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of (stats ? createReadStream(file) : process.stdin) as AsyncIterable<Buffer>) {
    checkSize((bytes += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A file's text, or standard input's for `-`. */
export async function readText(file: string): Promise<string> {
  try {
    return new TextDecoder().decode(await readBytes(file));
  } catch (error) {
    throw new Failure(failureOf(error).message, file);
  }
}

/** Refuses a file that holds something, so that a command can stop before it does its work. */
export function checkFree(file: string | undefined, force: boolean = false, remedy: string = 'add --force'): void {
  if (file === undefined || file === '-' || force) return;
  const stats = statSync(file, { throwIfNoEntry: false });
  if (stats?.isFile() && stats.size > 0) throw new Failure(`this file exists; choose another name, or ${remedy}`, file);
}

/** Writes a whole file or none of it; `-` is standard output. Only `force` replaces a file that holds something. */
export async function writeText(file: string, text: string, force: boolean = false): Promise<void> {
  if (file === '-') return write(text);
  const { default: writeAtomically } = await import('write-file-atomic');
  try {
    checkFree(file, force);
    // Renaming over a device or a pipe would replace it with a plain file.
    if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) writeFileSync(file, text);
    else writeAtomically.sync(file, text);
  } catch (error) {
    throw failureOf(error, file);
  }
}
