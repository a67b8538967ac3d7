import { lessonProgress } from '$lib/lesson/progress.js';
import type { Label } from '$lib/storage/label.js';
import { isBuilder, type AnyRules } from '@patience/rules';
import { chooseDeal, type ChosenDeal } from '@patience/session';
import { chosenGrade, chosenKind, proofOf } from './kind.js';
import { Shelf } from './shelf.js';

export type FreshDeal = Omit<ChosenDeal, 'kind'> & Pick<Label, 'fair' | 'winnable'>;

/** A new deal from the shelves, by the player's settings. */
export async function freshDeal(rules: AnyRules, signal: AbortSignal): Promise<FreshDeal> {
  const wanted = chosenGrade(rules);
  const grade = wanted === 'any' ? undefined : wanted;
  // Someone who has yet to move a card, and has chosen no grade, starts with an easy deal.
  const aim = grade ?? (lessonProgress() || !isBuilder(rules) ? 'any' : 'easy');
  const { kind, ...chosen } = await chooseDeal(rules, { kind: chosenKind(rules), grade }, (shelf) =>
    new Shelf(rules, shelf).take(aim, signal),
  );
  return kind === 'any' ? chosen : { ...chosen, ...proofOf(chosen), ...(kind === 'fair' && { fair: true }) };
}
