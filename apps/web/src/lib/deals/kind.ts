// What is promised of a new deal.
import { settings } from '$lib/settings.svelte.js';
import type { Label } from '$lib/storage/label.js';
import { hidesCards, isBuilder, type AnyRules } from '@patience/rules';
import type { DealKind } from '@patience/session';
import type { FoundDeal, Grade } from '@patience/solver';

/** Only the builders have grades. */
export function chosenGrade(rules: AnyRules): Grade | 'any' {
  return isBuilder(rules) ? settings.current.grade : 'any';
}

/** What a game's label says of a deal that the solver has found. A grade implies that it is winnable. */
export function proofOf({ grade, unproved }: FoundDeal): Pick<Label, 'grade' | 'winnable'> {
  if (unproved) return {};
  return grade ? { grade } : { winnable: true };
}

export function chosenKind(rules: AnyRules): DealKind {
  const { winnableOnly, fair } = settings.current;
  if (!winnableOnly) return 'any';
  return fair && hidesCards(rules) ? 'fair' : 'winnable';
}

/** A choice in a game that hides nothing says nothing of fairness in the others. */
export function chooseKind(rules: AnyRules, kind: DealKind): void {
  settings.change({
    winnableOnly: kind !== 'any',
    ...(hidesCards(rules) && kind !== 'any' && { fair: kind === 'fair' }),
  });
}

export function describeKind(rules: AnyRules, kind: DealKind): string {
  if (kind === 'fair') return 'The hints have won it without peeking.';
  if (kind === 'any') return 'Any deal, and some cannot be won.';
  return hidesCards(rules) ? 'It can be won, but you may have to guess.' : 'It can be won.';
}
