import { describeMove } from '@patience/rules';
import { sentence, type Hint } from '@patience/session';

export function describeHint({ move, reason }: Hint): string {
  return move ? `${move} (${describeMove(move)}). ${sentence(reason)}` : sentence(reason);
}
