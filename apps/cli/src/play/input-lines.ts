import type { Readable } from 'node:stream';
import { Failure } from '../failure.js';

/** Room for the longest note, however it is escaped. */
const MAX_LINE_BYTES: number = 100_000;

function checked(line: string): Buffer {
  if (line.length > MAX_LINE_BYTES) throw new Failure(`a line holds at most ${MAX_LINE_BYTES} bytes`, '-');
  return Buffer.from(line, 'latin1');
}

/**
 * The lines of a stream. readline would hold a line of any length, and replace the bytes that are not UTF-8.
 * @throws Failure at a line that is too long.
 */
export async function* linesOf(stream: Readable): AsyncGenerator<Buffer> {
  let rest = '';
  // Latin-1 makes one character of each byte.
  for await (const chunk of stream.setEncoding('latin1') as AsyncIterable<string>) {
    const lines = (rest + chunk).split(/[\r\n]/);
    rest = lines.pop() ?? '';
    for (const line of lines) yield checked(line);
    checked(rest);
  }
  yield checked(rest);
}
