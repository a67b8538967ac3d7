// Standard output and standard error. Node takes a tenth of a quick command's time to set up its stream for either,
// so each is left alone until something needs it.
import { escapeControls } from '@patience/replay';
import { once } from 'node:events';
import { fstatSync, writeSync } from 'node:fs';
import { BAD_INPUT } from '../exit-codes.js';

export type Channel = 'stdout' | 'stderr';

const DESCRIPTORS: Readonly<Record<Channel, number>> = { stdout: 1, stderr: 2 };

const streams: Partial<Record<Channel, NodeJS.WriteStream>> = {};

/** A reader that has seen enough, such as `head`, is no error. */
function stop({ code, message }: NodeJS.ErrnoException): never {
  if (code === 'EPIPE') process.exit();
  remark(`patience: the output cannot be written (${message})`);
  process.exit(BAD_INPUT);
}

function streamOf(channel: Channel): NodeJS.WriteStream {
  return (streams[channel] ??= process[channel].on('error', channel === 'stdout' ? stop : () => process.exit()));
}

function terminalOf(channel: Channel): NodeJS.WriteStream | undefined {
  const stream = streams[channel] ?? (fstatSync(DESCRIPTORS[channel]).isCharacterDevice() && streamOf(channel));
  return stream && stream.isTTY ? stream : undefined;
}

/** The channel's stream, if it is a terminal that can move its cursor. */
export function screenOf(channel: Channel = 'stdout'): NodeJS.WriteStream | undefined {
  return process.env.TERM === 'dumb' ? undefined : terminalOf(channel);
}

/** How many characters fit on a line. Only a terminal has a limit. */
export function widthOf(channel: Channel = 'stdout'): number {
  return terminalOf(channel)?.columns || Infinity;
}

export function write(text: string): void {
  let rest = Buffer.from(text);
  if (!terminalOf('stdout') && !streams.stdout) {
    try {
      rest = rest.subarray(writeSync(DESCRIPTORS.stdout, rest));
    } catch (error) {
      // A pipe that is full may refuse to wait. The stream waits for it, and takes all later writes to keep the order.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') stop(error as NodeJS.ErrnoException);
    }
  }
  if (rest.length > 0) streamOf('stdout').write(rest);
}

/** Like `write`, for output without end: it waits for a slow reader, and Ctrl-C is still heard. */
export async function feed(text: string): Promise<void> {
  const stream = streamOf('stdout');
  if (!stream.write(text)) await once(stream, 'drain');
}

export function print(...lines: readonly string[]): void {
  write(`${lines.join('\n')}\n`);
}

export function jsonLine(fields: object): string {
  return `${escapeControls(JSON.stringify(fields))}\n`;
}

export function printJson(fields: object): void {
  write(jsonLine(fields));
}

/** A remark for the person at the terminal, which keeps out of piped output. */
export function remark(...lines: readonly string[]): void {
  streamOf('stderr').write(`${lines.join('\n')}\n`);
}
