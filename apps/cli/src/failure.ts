import { legalMoves, type Game } from '@patience/engine';
import { ReadError, type Place } from '@patience/replay';
import { PatienceError } from '@patience/rules';
import { getSystemErrorMap } from 'node:util';
import { BAD_INPUT, BAD_PLAY } from './exit-codes.js';
import { drawMoves, drawPosition } from './terminal/board.js';
import { remark } from './terminal/streams.js';
import { plain } from './terminal/words.js';

/** The place of a fault that lies in no one line. */
export const WHOLE_FILE: Place = { line: 1, column: 1 };

/** Something that the user must put right, and the file that it concerns. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly source: string = 'patience',
    readonly exitCode: number = BAD_INPUT,
    /** Where in the file, and the game as far as it could be played. */
    readonly place?: Place & { readonly game?: Game },
  ) {
    super(message);
  }
}

/** Puts an error from the packages or the system into a user's words. Any other error is a bug, and is thrown on. */
export function failureOf(error: unknown, source?: string): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof PatienceError) {
    const exitCode = error.code === 'illegal' ? BAD_PLAY : BAD_INPUT;
    return new Failure(
      error.message,
      source,
      exitCode,
      error instanceof ReadError ? error : source ? WHOLE_FILE : undefined,
    );
  }
  const { errno = 0, code } = error as NodeJS.ErrnoException;
  const reason = code === 'EISDIR' ? 'this is a folder, not a file' : getSystemErrorMap().get(errno)?.[1];
  if (reason) return new Failure(reason, source);
  throw error;
}

/** Tells the user, with the position where a move was illegal, and raises the exit code. */
export function report(error: unknown, source?: string): Failure {
  const failure = failureOf(error, source);
  const { place, message, exitCode } = failure;
  const lines = [plain(`${failure.source}${place ? `:${place.line}:${place.column}` : ''}: ${message}`)];
  if (place?.game && exitCode === BAD_PLAY) {
    const { rules, point } = place.game;
    lines.push('', drawPosition(rules, point.position, { channel: 'stderr' }), '');
    lines.push(drawMoves('Legal moves', legalMoves(rules, point.position)));
  }
  remark(...lines);
  process.exitCode = Math.max(Number(process.exitCode ?? 0), exitCode);
  return failure;
}
