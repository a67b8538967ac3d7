import { lessonProgress } from '$lib/lesson/progress.js';
import { settings } from '$lib/settings.svelte.js';
import type { Rules } from '@patience/rules';
import { chooseDeal, type ChosenDeal } from '@patience/session';
import { chosenKind } from './kind.js';
import { Shelf } from './shelf.js';

export type FreshDeal = Omit<ChosenDeal, 'kind'> & { readonly fair?: boolean };

/** A new deal from the shelves, by the player's settings. */
export async function freshDeal(rules: Rules, signal: AbortSignal): Promise<FreshDeal> {
  const grade = settings.current.grade === 'any' ? undefined : settings.current.grade;
  // Someone who has yet to move a card, and has chosen no grade, starts with an easy deal.
  const aim = grade ?? (lessonProgress() ? 'any' : 'easy');
  const { kind, ...chosen } = await chooseDeal(rules, { kind: chosenKind(rules), grade }, (shelf) =>
    new Shelf(rules, shelf).take(aim, signal),
  );
  return kind === 'fair' ? { ...chosen, fair: true } : chosen;
}
