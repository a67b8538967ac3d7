import { escapeControls } from '@patience/replay';
import { Help } from 'commander';
import pc from 'picocolors';

export const WIDTH: number = 80;

export type Colours = ReturnType<typeof pc.createColors>;

/** Whether a stream is a terminal that can move its cursor. */
export function isScreen(stream: NodeJS.WriteStream = process.stdout): boolean {
  return stream.isTTY === true && process.env.TERM !== 'dumb';
}

export function coloursFor(stream: NodeJS.WriteStream = process.stdout): Colours {
  return pc.createColors(isScreen(stream) && !process.env.NO_COLOR);
}

/** Someone else's text, made safe for one line of a terminal. */
export function plain(text: string): string {
  return escapeControls(text.replace(/[\t\n]/g, ' '));
}

export function wrap(text: string, indent: number = 0): string {
  const width = Math.min(WIDTH, process.stdout.columns || WIDTH) - indent;
  return new Help().boxWrap(text, width).replace(/^(?=.)/gm, ' '.repeat(indent));
}

/** A message from the packages, which start in lower case, as a sentence of its own. */
export function sentence(text: string): string {
  return text[0].toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? '' : '.');
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}

export function print(...lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

export function jsonLine(fields: object): string {
  return `${escapeControls(JSON.stringify(fields))}\n`;
}

export function printJson(fields: object): void {
  process.stdout.write(jsonLine(fields));
}

/** A remark for the person at the terminal, which keeps out of piped output. */
export function remark(text: string): void {
  process.stderr.write(`${text}\n`);
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}
