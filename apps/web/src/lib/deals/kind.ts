// What is promised of a new deal.
import { settings } from '$lib/settings.svelte.js';
import { hidesCards, type Rules } from '@patience/rules';
import type { DealKind } from '@patience/session';

export function chosenKind(rules: Rules): DealKind {
  const { winnableOnly, fair } = settings.current;
  if (!winnableOnly) return 'any';
  return fair && hidesCards(rules) ? 'fair' : 'winnable';
}

/** A choice in a game that hides nothing says nothing of fairness in the others. */
export function chooseKind(rules: Rules, kind: DealKind): void {
  settings.change({
    winnableOnly: kind !== 'any',
    ...(hidesCards(rules) && kind !== 'any' && { fair: kind === 'fair' }),
  });
}

export function describeKind(rules: Rules, kind: DealKind): string {
  if (kind === 'fair') return 'The hints have won it without peeking.';
  if (kind === 'any') return 'Any deal, and some cannot be won.';
  return hidesCards(rules) ? 'Winnable with every card known.' : 'The solver has found a way to win.';
}
