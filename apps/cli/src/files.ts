import { MAX_LENGTH, decodeText } from '@patience/replay';
import { createReadStream, existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { Failure, failureOf } from './failure.js';

function checkSize(file: string, bytes: number): void {
  if (bytes > MAX_LENGTH) throw new Failure(`a file holds at most ${MAX_LENGTH / 2 ** 20} MB`, file);
}

async function readBytes(file: string): Promise<Buffer> {
  const stats = file === '-' ? undefined : statSync(file);
  if (stats?.isFile()) {
    checkSize(file, stats.size);
    return readFileSync(file);
  }
  // A pipe has no size, and may have no end.
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of (stats ? createReadStream(file) : process.stdin) as AsyncIterable<Buffer>) {
    checkSize(file, (bytes += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Node keeps a long string that it makes from UTF-16 outside the heap, which leaves the heap to the longest games. */
function offHeap(text: string): string {
  return text.length > MAX_LENGTH / 4 ? Buffer.from(text, 'utf16le').toString('utf16le') : text;
}

/** A file's text, or standard input's for `-`. `trim` may leave out bytes before they are decoded. */
export async function readText(file: string, trim?: (bytes: Buffer) => Buffer): Promise<string> {
  try {
    const bytes = await readBytes(file);
    return offHeap(decodeText(trim?.(bytes) ?? bytes));
  } catch (error) {
    throw failureOf(error, file);
  }
}

/** Whether two names lead to one file or folder. */
export function isSameFile(one: string, other: string): boolean {
  return existsSync(one) && existsSync(other) && realpathSync(one) === realpathSync(other);
}
