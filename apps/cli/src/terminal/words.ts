// Text as a terminal shows it.
import { escapeControls } from '@patience/replay';
import { Help } from 'commander';
import { closest, distance } from 'fastest-levenshtein';
import { styleText } from 'node:util';
import { screenOf, widthOf, type Channel } from './streams.js';

export { counted as count, sentence } from '@patience/session';

export function hasColour(channel?: Channel): boolean {
  return !process.env.NO_COLOR && screenOf(channel) !== undefined;
}

/** Text in a style, if the channel that it is meant for shows colour. */
export function styled(style: Parameters<typeof styleText>[0], text: string, channel?: Channel): string {
  return hasColour(channel) ? styleText(style, text, { validateStream: false }) : text;
}

/** The longest line of prose. */
export function lineWidth(): number {
  return Math.min(80, widthOf());
}

/** Someone else's text, made safe for one line of a terminal. */
export function plain(text: string): string {
  return escapeControls(text.replace(/[\t\n]/g, ' '));
}

export function wrap(text: string, indent: number = 0): string {
  const typesetter = Object.assign(new Help(), { minWidthToWrap: 0 });
  return typesetter.boxWrap(text, lineWidth() - indent).replace(/^(?=.)/gm, ' '.repeat(indent));
}

/** To two places, or as many more as keep a share that is not quite all, or not quite none, from reading as if it were. */
export function percent(share: number): string {
  const margin = Math.min(share, 1 - share) * 100;
  return `${(share * 100).toFixed(margin > 1e-9 ? Math.max(2, Math.ceil(-Math.log10(margin))) : 2)}%`;
}

/** The end of a message that names what was probably meant, or nothing if no name is near. */
export function didYouMean(typed: string, names: readonly string[]): string {
  const word = typed.slice(0, 60).toLowerCase();
  const name = closest(word, names);
  return distance(word, name) <= Math.ceil(name.length / 3) ? `. Did you mean ${name}?` : '';
}
