import { styleText } from 'node:util';
import { screenOf, type Channel } from './streams.js';

export function hasColour(channel?: Channel): boolean {
  return !process.env.NO_COLOR && screenOf(channel) !== undefined;
}

/** Text in a style, if the channel that it is meant for shows colour. */
export function styled(style: Parameters<typeof styleText>[0], text: string, channel?: Channel): string {
  return hasColour(channel) ? styleText(style, text, { validateStream: false }) : text;
}
