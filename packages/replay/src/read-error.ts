import type { Game } from '@patience/engine';
import { PatienceError, type ErrorCode } from '@patience/rules';

/** A place in a text. Lines and columns count from 1, and columns count characters. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** A record or log that cannot be played, with the place and the cause. */
export class ReadError extends PatienceError implements Place {
  override readonly name: string = 'ReadError';
  readonly line: number;
  readonly column: number;

  constructor(
    code: ErrorCode,
    message: string,
    place: Place,
    /** The game as far as it could be played. */
    readonly game?: Game,
  ) {
    super(code, message);
    this.line = place.line;
    this.column = place.column;
  }
}

export const LINE_END: RegExp = /\r\n?|\n/;

export function placeIn(text: string, offset: number): Place {
  const lines = text.slice(0, offset).split(LINE_END);
  return { line: lines.length, column: [...lines[lines.length - 1].replace('\uFEFF', '')].length + 1 };
}

/** Gives a place to an error about the input. Any other error is a bug, and passes through. */
export function placed(error: unknown, place: Place, game?: Game): unknown {
  if (error instanceof ReadError || !(error instanceof PatienceError)) return error;
  return new ReadError(error.code, error.message, place, game);
}
