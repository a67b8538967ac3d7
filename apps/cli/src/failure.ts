import { legalMoves, type AnyGame } from '@patience/engine';
import { ReadError, type Place } from '@patience/replay';
import { PatienceError } from '@patience/rules';
import { getSystemErrorMap } from 'node:util';
import { BAD_INPUT, BAD_PLAY, INTERNAL_ERROR, raiseExitCode } from './exit-codes.js';
import { drawMoves, drawPosition } from './terminal/board.js';
import { remark } from './terminal/streams.js';
import { plain } from './terminal/words.js';

/** The place of a fault that lies in no one line. */
const WHOLE_FILE: Place = { line: 1, column: 1 };

export const NOT_A_FILE: string = 'this is a folder, not a file';

/** Something that went wrong, and the file that it concerns. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly source: string = 'patience',
    readonly exitCode: number = BAD_INPUT,
    /** Where in the file, and the game as far as it could be played. */
    readonly place?: Place & { readonly game?: AnyGame },
  ) {
    super(message);
  }
}

/** Puts any error into a user's words. One that is about neither the input nor the system is a bug. */
export function failureOf(error: unknown, source?: string): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof ReadError) {
    // A record, a log or a link names a game in code, and never loads it.
    const remedy = error.message.startsWith('there is no game') ? '; for one of your own, add --rules FILE' : '';
    return new Failure(error.message + remedy, source, error.code === 'illegal' ? BAD_PLAY : BAD_INPUT, error);
  }
  // The user's illegal moves have a place in a file. Any other was made by the solver.
  if (error instanceof PatienceError && error.code !== 'illegal') {
    return new Failure(error.message, source, BAD_INPUT, source ? WHOLE_FILE : undefined);
  }
  const { errno = 0, code, message = String(error) } = Object(error) as Partial<NodeJS.ErrnoException>;
  const reason = code === 'EISDIR' ? NOT_A_FILE : getSystemErrorMap().get(errno)?.[1];
  if (reason) return new Failure(reason, source);
  const cause = message.split('\n', 1)[0].slice(0, 200);
  return new Failure(`internal error (${cause}); this is a bug in Patience, please report it`, source, INTERNAL_ERROR);
}

/**
 * Runs a search that nobody asked for. It may look ahead to where a game's own code fails, which must not stop the
 * game: the player is told on making that move.
 */
export function unlessBroken<Result>(search: () => Result): Result | undefined {
  try {
    return search();
  } catch (error) {
    if (error instanceof PatienceError && error.code === 'bad-rules') return undefined;
    throw error;
  }
}

/** `FILE:LINE:COLUMN: reason` */
export function describe({ source, place, message }: Failure): string {
  return plain(`${source}${place ? `:${place.line}:${place.column}` : ''}: ${message}`);
}

/** Tells the user, with the position where a move was illegal, and raises the exit code. */
export function report(error: unknown, source?: string): Failure {
  const failure = failureOf(error, source);
  const { place, exitCode } = failure;
  const lines = [describe(failure)];
  if (place?.game && exitCode === BAD_PLAY) {
    const { rules, point } = place.game;
    lines.push('', drawPosition(rules, point.position, { channel: 'stderr' }), '');
    lines.push(drawMoves('Legal moves', legalMoves(rules, point.position)));
  }
  remark(...lines);
  raiseExitCode(exitCode);
  return failure;
}
