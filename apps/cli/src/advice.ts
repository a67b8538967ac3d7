import { describeMoveIn, type AnyRules } from '@patience/rules';
import { sentence, type Hint } from '@patience/session';

export function describeHint(rules: AnyRules, { move, reason }: Hint): string {
  return move ? `${move} (${describeMoveIn(rules, move)}). ${sentence(reason)}` : sentence(reason);
}
