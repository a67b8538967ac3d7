import { constants } from 'node:os';

/** An illegal move, or an unmet `--expect`. */
export const BAD_PLAY: number = 1;
/** Bad usage, or input that cannot be read. */
export const BAD_INPUT: number = 2;
/** A fault in Patience itself. It is EX_SOFTWARE in sysexits.h. */
export const INTERNAL_ERROR: number = 70;

/** As in a shell, a signal gives 128 plus its number. */
export const exitCodeOf = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

/** Of several things that go wrong, the gravest decides the exit code. */
export function raiseExitCode(code: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), code);
}
