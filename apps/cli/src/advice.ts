import { sentence, type Hint } from '@patience/session';

/** A hint's sentence, after its move as it is typed. */
export function describeHint({ move, reason }: Hint): string {
  return move ? `${move}. ${sentence(reason)}` : sentence(reason);
}
