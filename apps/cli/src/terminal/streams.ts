// Standard output and standard error. Node takes a tenth of a quick command's time to set up its stream for either,
// so each is left alone until something needs it.
import { escapeControls } from '@patience/replay';
import { fstatSync, writeSync } from 'node:fs';
import { BAD_INPUT, raiseExitCode } from '../exit-codes.js';

export type Channel = 'stdout' | 'stderr';

const DESCRIPTORS: Readonly<Record<Channel, number>> = { stdout: 1, stderr: 2 };

const streams: Partial<Record<Channel, NodeJS.WriteStream>> = {};

/** How much may wait in memory for a slow reader. */
const MAX_BACKLOG: number = 4 * 2 ** 20;

let closed: boolean = false;

/**
 * Whether standard output takes no more. What is written to it is then dropped, and the command goes on: it may still
 * owe a file or an exit code. One that only prints should stop.
 */
export function isOutputClosed(): boolean {
  return closed;
}

function closeOutput({ code, message }: NodeJS.ErrnoException): void {
  // A reader that has seen enough, such as `head`, is no error. Through a socket, its leaving may show as a reset.
  if (!closed && code !== 'EPIPE' && code !== 'ECONNRESET') {
    remark(`patience: the output cannot be written (${message})`);
    raiseExitCode(BAD_INPUT);
  }
  closed = true;
}

function streamOf(channel: Channel): NodeJS.WriteStream {
  // There is nowhere to report that standard error has failed.
  return (streams[channel] ??= process[channel].on('error', channel === 'stdout' ? closeOutput : () => {}));
}

/** Resolves when a stream has passed on all that it was given, or has failed. */
function flushed(stream: NodeJS.WriteStream, text: string = ''): Promise<unknown> {
  return new Promise((resolve) => stream.write(text, resolve));
}

/** Waits for a reader that has fallen far behind. */
export async function keepPace(): Promise<void> {
  for (const stream of Object.values(streams)) if (stream.writableLength > MAX_BACKLOG) await flushed(stream);
}

function terminalOf(channel: Channel): NodeJS.WriteStream | undefined {
  const stream = streams[channel] ?? (fstatSync(DESCRIPTORS[channel]).isCharacterDevice() && streamOf(channel));
  return stream && stream.isTTY ? stream : undefined;
}

/** The channel's stream, if it is a terminal that can move its cursor. */
export function screenOf(channel: Channel = 'stdout'): NodeJS.WriteStream | undefined {
  return process.env.TERM === 'dumb' ? undefined : terminalOf(channel);
}

/** Whether someone is at both the keyboard and the screen. */
export function isInteractive(): boolean {
  return screenOf() !== undefined && process.stdin.isTTY === true;
}

/** How many characters fit on a line. Only a terminal has a limit. */
export function widthOf(channel: Channel = 'stdout'): number {
  return terminalOf(channel)?.columns || Infinity;
}

export function write(text: string): void {
  if (closed) return;
  let rest = Buffer.from(text);
  if (!terminalOf('stdout') && !streams.stdout) {
    try {
      rest = rest.subarray(writeSync(DESCRIPTORS.stdout, rest));
    } catch (error) {
      // A pipe that is full may refuse to wait. The stream waits for it, and takes all later writes to keep the order.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return closeOutput(error as NodeJS.ErrnoException);
    }
  }
  if (rest.length > 0) streamOf('stdout').write(rest);
}

/** Like `write`, for output without end: it waits for a slow reader, and Ctrl-C is still heard. */
export async function feed(text: string): Promise<void> {
  if (!closed) await flushed(streamOf('stdout'), text);
}

export function print(...lines: readonly string[]): void {
  write(`${lines.join('\n')}\n`);
}

/** JSON that is safe to show in a terminal. */
export function toJson(value: object | string): string {
  return escapeControls(JSON.stringify(value));
}

export function printJson(fields: object): void {
  print(toJson(fields));
}

/** A remark for the person at the terminal, which keeps out of piped output. */
export function remark(...lines: readonly string[]): void {
  streamOf('stderr').write(`${lines.join('\n')}\n`);
}

/** Passes on what another program wrote to its standard error. What a slow reader has no room for is dropped. */
export function relay(bytes: Buffer): void {
  if (streamOf('stderr').writableLength <= MAX_BACKLOG) streamOf('stderr').write(bytes);
}
