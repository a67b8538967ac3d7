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

/** To two places, or as many more as keep a share that is not quite all, or not quite none, from reading as if it were. */
export function percent(share: number): string {
  const margin = Math.min(share, 1 - share) * 100;
  return `${(share * 100).toFixed(margin > 1e-9 ? Math.max(2, Math.ceil(-Math.log10(margin))) : 2)}%`;
}
