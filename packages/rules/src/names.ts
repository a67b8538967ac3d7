import { CONTROLS } from './controls.js';

/** A game's name in records, commands and addresses. */
export const NAME_PATTERN: RegExp = /^[a-z0-9][a-z0-9-]{0,39}$/;

/** A game's name for people. */
export const TITLE_PATTERN: RegExp = new RegExp(`^[^${CONTROLS}]{1,60}$`, 'u');

/** Reduces a name to its letters and digits, so that "Pas Seul", `pas-seul` and `PAS_SEUL` are one name. */
export function spelling(name: string): string {
  return name.toLowerCase().replace(/[\s\p{Dash}_'’]/gu, '');
}
