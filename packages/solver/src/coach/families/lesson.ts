import {
  DECK,
  cardsOf,
  pilesOf,
  type Card,
  type FamilyPosition,
  type FamilyRules,
  type FamilyView,
} from '@patience/rules';
import { movesIn } from '@patience/rules/actions';
import { strategyFor } from '../../families.js';
import { isWon } from '../../models/plain/distance.js';
import type { PlanOutline } from '../facts.js';
import type { Lesson } from '../hints/reason.js';
import { describeOutline } from '../words.js';
import { guessAt, hiddenCount } from './horizon.js';
import type { Played } from './planner.js';

/** The cards that were face up and covered in one position, and have nothing on them in the next. */
function uncoveredBy(rules: FamilyRules, before: FamilyPosition, after: FamilyPosition): Card[] {
  return pilesOf(rules).flatMap(({ id, kind, coveredBy = [] }) => {
    const top = after.piles[id].length - 1;
    const isCovered = ({ piles }: FamilyPosition): boolean =>
      piles[id].length > top + 1 || coveredBy.some((other) => piles[other].length > 0);
    const wasSeen = kind !== 'stock' && top >= before.faceDown[id] && before.piles[id][top] === after.piles[id][top];
    return wasSeen && isCovered(before) && !isCovered(after) ? after.piles[id][top] : [];
  });
}

function outlineOf(rules: FamilyRules, view: FamilyView, plan: readonly Played[]): PlanOutline {
  const start = guessAt(rules, view);
  const legal = movesIn(rules, start);
  const isTalonMove = ({ type }: Played['action']): boolean => type === 'draw' || type === 'redeal';
  const last = plan[plan.length - 1];
  const turnsUp = hiddenCount(last.position) < hiddenCount(start);
  // Where a card shows, a win after it would be only the luck of the guess.
  const wins = isWon(rules, last.position) && (!turnsUp || hiddenCount(start) === 1);
  const fromTalon = isTalonMove(plan[0].action);
  const next = plan.slice(1, fromTalon ? undefined : 2).find(({ action }) => !isTalonMove(action));
  return {
    length: plan.length,
    end: wins ? 'win' : isTalonMove(last.action) ? 'draw' : turnsUp ? 'turn-up' : 'other',
    fromTalon,
    allows: next && !legal.has(next.move) ? next.move : undefined,
    uncovers: uncoveredBy(rules, start, plan[0].position).map((card) => DECK.indexOf(card)),
    passesOver: fromTalon ? [...legal].find(([, action]) => !isTalonMove(action))?.[0] : undefined,
  };
}

/** What a plan teaches, in the family's own terms if its strategy has any. */
export function familyLesson(rules: FamilyRules, view: FamilyView, plan: readonly Played[]): Lesson {
  const actions = plan.map(({ action }) => action);
  const { text, cards } =
    strategyFor(rules).reason?.(rules, view, actions) ?? describeOutline(rules, outlineOf(rules, view, plan));
  return {
    reason: text,
    plan: plan.map(({ move }) => move),
    cards: [...new Set([...cardsOf(plan[0].move), ...cards])],
  };
}
