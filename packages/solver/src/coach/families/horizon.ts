import type { FamilyPosition, FamilyRules, FamilyView } from '@patience/rules';
import { positionBehind, unseenCards } from '@patience/rules/actions';
import { distanceOf, isWon } from '../../models/plain/distance.js';
import { Packing } from '../../models/plain/packing.js';
import { walk, type Walker } from '../../models/plain/walk.js';

/** One of the positions that look like a view. It depends on the view alone. */
export function guessAt(rules: FamilyRules, view: FamilyView): FamilyPosition {
  return positionBehind(view, unseenCards(rules, view));
}

export function hiddenCount({ faceDown }: FamilyPosition): number {
  let count = 0;
  for (const id in faceDown) count += faceDown[id];
  return count;
}

/** Whether play from one position to another has reached the end of what can be planned: a card shows, or it wins. */
export function endsPlan(rules: FamilyRules, start: FamilyPosition, position: FamilyPosition): boolean {
  return hiddenCount(position) !== hiddenCount(start) || isWon(rules, position);
}

/** Makes keys that tell apart the views of one game's positions. */
export function viewKeys(rules: FamilyRules, any: FamilyPosition): Walker['keyOf'] {
  const packing = new Packing(rules, any);
  return (position) => packing.keyOf(position, true);
}

const DEAD_END_MOVES: number = 3000;

/** Whether it is proved that no line of play shows a card, wins, or comes nearer to a win. */
export function isFamilyDeadEnd(rules: FamilyRules, view: FamilyView): boolean {
  const start = guessAt(rules, view);
  const distance = distanceOf(rules, start);
  let alive = isWon(rules, start);
  const complete = walk(rules, start, {
    keyOf: viewKeys(rules, start),
    visit({ position, path }) {
      alive ||= endsPlan(rules, start, position) || distanceOf(rules, position) < distance;
      return path.length;
    },
    isEnough: (moves) => alive || moves > DEAD_END_MOVES,
  });
  return complete && !alive;
}
