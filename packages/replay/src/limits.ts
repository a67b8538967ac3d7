/** The most characters in a record or log file. */
export const MAX_LENGTH: number = 64 * 1024 * 1024;

/** How deep a record's variations may nest. */
export const MAX_NESTING: number = 1000;

/** The most headers in one record, besides those that describe its game. */
export const MAX_HEADERS: number = 1000;

/** The most values in one line of a log. A deal with every header that a record may have needs about 1,100. */
export const MAX_EVENT_VALUES: number = 10_000;

/** The most bytes that a link unpacks to: one for each move, plus its headers and comments. */
export const MAX_LINK_BYTES: number = 200_000;

/** The most characters in a text for `verifyWin`. */
export const MAX_VERIFIED_LENGTH: number = 4_000_000;

/** The most moves, comments and other events in it. A long game with many undos has a few thousand. */
export const MAX_VERIFIED_EVENTS: number = 50_000;

/** No file that holds one deal or position and nothing else is longer than this. */
export const MAX_DEAL_LENGTH: number = 20_000;

/** The most moves in a solution that another program printed. Solvitaire's run to tens of thousands. */
export const MAX_SOLUTION_MOVES: number = 250_000;

/** The most unmet expectations in one script. Each is kept with what was found, which can be longer than the script. */
export const MAX_UNMET: number = 1000;
