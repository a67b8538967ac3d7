import { escapeControls } from '@patience/replay';
import { Help } from 'commander';
import { widthOf } from './streams.js';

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

/** A message from the packages, which start in lower case, as a sentence of its own. */
export function sentence(text: string): string {
  return text[0].toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? '' : '.');
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}
