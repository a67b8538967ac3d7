/**
 * The characters that could command a terminal, break a line or reorder it, and lone surrogates: the inside of a
 * character class, for the `u` flag. They are ranges because each Unicode category takes long to look up.
 */
export const CONTROLS: string = String.raw`\0-\x1F\x7F-\x9F\u2028-\u202E\u2066-\u2069\uD800-\uDFFF`;
