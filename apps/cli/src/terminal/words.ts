import { escapeControls } from '@patience/replay';
import { Help } from 'commander';
import { widthOf } from './streams.js';

export { counted as count, sentence } from '@patience/session';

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

export function percent(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}
