/** The most characters in a record or log file. */
export const MAX_LENGTH: number = 64 * 1024 * 1024;

/** How deep a record's variations may nest. */
export const MAX_NESTING: number = 1000;
