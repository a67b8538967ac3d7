import { PatienceError } from '@patience/rules';

/** Some work's result, or the error with which a game, a link or a file was refused. Any other error is thrown. */
export function orRefusal<Result>(work: () => Result): Result | PatienceError {
  try {
    return work();
  } catch (error) {
    if (error instanceof PatienceError) return error;
    throw error;
  }
}
