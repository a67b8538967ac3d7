import type { Action, FamilyPosition, FamilyRules, FamilyView, Move } from '@patience/rules';
import { afterAction, positionBehind, unseenCards } from '@patience/rules/actions';
import { isWon } from '../../models/plain/distance.js';
import { Packing } from '../../models/plain/packing.js';
import type { Walker } from '../../models/plain/walk.js';
import { checkAction } from '../../solve-family.js';
import { sumOf } from '../race.js';

/** One of the positions that look like a view. It depends on the view alone. */
export function guessAt(rules: FamilyRules, view: FamilyView): FamilyPosition {
  return positionBehind(view, unseenCards(rules, view));
}

export const hiddenCount = ({ faceDown }: FamilyPosition): number => sumOf(Object.values(faceDown));

const hiddenOnTable = (position: FamilyPosition): number => hiddenCount(position) - (position.faceDown.stock ?? 0);

/** Whether play from one position to another turns up a card that is not in the stock. */
export const turnsUp = (from: FamilyPosition, to: FamilyPosition): boolean => hiddenOnTable(to) < hiddenOnTable(from);

/** Whether play from one position to another has reached the end of what can be planned: a card shows, or it wins. */
export function endsPlan(rules: FamilyRules, start: FamilyPosition, position: FamilyPosition): boolean {
  return hiddenCount(position) !== hiddenCount(start) || isWon(rules, position);
}

/** A move of a plan, between two positions under a guess at the unseen cards. */
export interface Played {
  readonly action: Action;
  readonly move: Move;
  readonly before: FamilyPosition;
  readonly after: FamilyPosition;
}

/** Plays a plan by the family's own rules, as far as it can be known to be legal. */
export function playedAlong(rules: FamilyRules, start: FamilyPosition, actions: readonly Action[]): Played[] {
  const plan: Played[] = [];
  for (const given of actions) {
    const before = plan.at(-1)?.after ?? start;
    if (endsPlan(rules, start, before)) break;
    plan.push({ ...checkAction(rules, before, given), before, after: afterAction(rules, before, given) });
  }
  return plan;
}

/** Makes keys that tell apart the views of one game's positions. */
export function viewKeys(rules: FamilyRules, any: FamilyPosition): Walker['keyOf'] {
  const packing = new Packing(rules, any);
  return (position) => packing.keyOf(position, true);
}
