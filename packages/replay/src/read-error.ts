import type { AnyGame } from '@patience/engine';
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
    readonly game?: AnyGame,
  ) {
    super(code, message);
    this.line = place.line;
    this.column = place.column;
  }
}

/** Why a game could not be opened: an error's message, after its place if it has one. */
export function describeFailure(error: unknown): string {
  const { message } = error as Error;
  return error instanceof ReadError ? `line ${error.line}, column ${error.column}: ${message}` : message;
}

export const TOP: Place = { line: 1, column: 1 };

/** The last place found. A text of many games may have a fault in each, and counting goes on from the one before. */
let counted: Place & { readonly text: string; readonly offset: number } = { ...TOP, text: '', offset: 0 };

/** The place of an offset. It copies nothing, because the text may be one line of many megabytes. */
export function placeIn(text: string, offset: number): Place {
  const from = counted.offset <= offset && counted.text === text ? counted : { ...TOP, offset: 0 };
  let { line, column } = from;
  for (let at = from.offset; at < offset; at++) {
    const code = text.charCodeAt(at);
    if (code === 10 || (code === 13 && text[at + 1] !== '\n')) {
      line++;
      column = 1;
    } else if (code !== 0xfeff && (code < 0xdc00 || code > 0xdfff)) {
      // A byte-order mark takes no column, and nor does the second half of a surrogate pair.
      column++;
    }
  }
  counted = { line, column, text, offset };
  return { line, column };
}

/** Gives a place to an error about the input. Any other error is a bug, and passes through. */
export function placed(error: unknown, place: Place, game?: AnyGame): unknown {
  if (error instanceof ReadError || !(error instanceof PatienceError)) return error;
  return new ReadError(error.code, error.message, place, game);
}

/** What some work gives, or `undefined` if it refuses its input. Any other error is a bug, and passes through. */
export function unlessRefused<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof PatienceError) return undefined;
    throw error;
  }
}

export function refuse(message: string, code: ErrorCode = 'bad-syntax'): never {
  throw new PatienceError(code, message);
}

/** Refuses a text at an offset in it. */
export function refuseAt(text: string, offset: number, message: string, code: ErrorCode = 'bad-syntax'): never {
  throw new ReadError(code, message, placeIn(text, offset));
}

/** What some work gives. If it refuses its input, the fault is placed at an offset in a text. */
export function readAt<Value>(text: string, offset: number, work: () => Value, game?: AnyGame): Value {
  try {
    return work();
  } catch (error) {
    throw placed(error, placeIn(text, offset), game);
  }
}
