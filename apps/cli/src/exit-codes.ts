/** An illegal move, or an unmet `--expect`. */
export const BAD_PLAY: number = 1;
/** Bad usage, or input that cannot be read. */
export const BAD_INPUT: number = 2;
export const INTERRUPTED: number = 130;
