/**
 * The characters that could command a terminal, break a line or reorder it, and lone surrogates: the inside of a
 * character class, for the `u` flag. They are ranges because each Unicode category takes long to look up.
 */
export const CONTROLS: string = String.raw`\0-\x1F\x7F-\x9F\u2028-\u202E\u2066-\u2069\uD800-\uDFFF`;

/** A game's name in records, commands and addresses. */
export const NAME_PATTERN: RegExp = /^[a-z0-9][a-z0-9-]{0,39}$/;

/** A game's name for people. */
export const TITLE_PATTERN: RegExp = new RegExp(`^[^${CONTROLS}]{1,60}$`, 'u');

/** Reduces a name to its letters and digits, so that "Pas Seul", `pas-seul` and `PAS_SEUL` are one name. */
export function spelling(name: string): string {
  return name.toLowerCase().replace(/[\s\p{Dash}_'’]/gu, '');
}
