import { cardLabel, cardsOf, describeMoveIn, drawnTo, pilesOf, viewOf } from '@patience/rules';
import type { Action, Card, FamilyPosition, FamilyRules } from '@patience/rules';
import { movesIn } from '@patience/rules/actions';
import { strategyFor } from '../../families.js';
import { isWon } from '../../models/plain/distance.js';
import type { Lesson } from '../hints/reason.js';
import { capitalised, listed, named, say, type Part, type Phrase } from '../phrase.js';
import { hiddenCount, turnsUp, type Played } from './horizon.js';

export const isTalonMove = ({ type }: Action): boolean => type === 'draw' || type === 'redeal';

/** The cards that were face up and covered in one position, and have nothing on them in the next. */
function uncoveredBy(rules: FamilyRules, { before, after }: Played): Card[] {
  return pilesOf(rules).flatMap(({ id, kind, coveredBy = [] }) => {
    const top = after.piles[id].length - 1;
    const isCovered = ({ piles }: FamilyPosition): boolean =>
      piles[id].length > top + 1 || coveredBy.some((other) => piles[other].length > 0);
    const wasSeen = kind !== 'stock' && top >= before.faceDown[id] && before.piles[id][top] === after.piles[id][top];
    return wasSeen && isCovered(before) && !isCovered(after) ? after.piles[id][top] : [];
  });
}

/** Says a move as an order. The card that has just been drawn to is "it". */
function order(rules: FamilyRules, { action, move }: Played, it?: Card): Phrase {
  const cards = cardsOf(move);
  const other = action.type === 'pair' && it && cards.find((card) => card !== it);
  if (other) return say`pair it with ${named(other)}`;
  const text = describeMoveIn(rules, move);
  return {
    text: isTalonMove(action) ? text : `${action.type} ${it ? text.replace(cardLabel(it), 'it') : text}`,
    cards,
  };
}

/** The draws before the plan's next move of a card are one step. */
function forDraws(rules: FamilyRules, plan: readonly Played[]): Phrase {
  const first = order(rules, plan[0]);
  const next = plan.findIndex(({ action }) => !isTalonMove(action));
  const card = next > 0 ? drawnTo(viewOf(plan[next].before), plan[next].move) : undefined;
  if (!card) return say`${first}${movesIn(rules, plan[0].before).size === 1 ? ': nothing else can move' : ''}`;
  const redeal = plan[0].action.type === 'redeal' ? say`${first}, ` : '';
  const then = cardsOf(plan[next].move).includes(card) ? say` and ${order(rules, plan[next], card)}` : '';
  return say`${redeal}draw to ${named(card)}${then}`;
}

/** Says what the first move of a plan gains at once, if anything shows. */
function gainOf(rules: FamilyRules, [first, next]: readonly Played[]): Part {
  const { before, after } = first;
  if (turnsUp(before, after)) return ', to turn up a card';
  // Where a card shows, a win after it could be only the luck of the guess.
  if (hiddenCount(after) === hiddenCount(before) && isWon(rules, after)) return ', to win';
  const uncovered = uncoveredBy(rules, first);
  if (uncovered.length > 0) return say`, to uncover ${listed(uncovered.map(named), 'and')}`;
  const isAllowed = next && !isTalonMove(next.action) && !movesIn(rules, before).has(next.move);
  return isAllowed ? say`, so that you can ${order(rules, next)}` : '';
}

/** Explains the first step of a plan, in the family's own terms if its strategy has any. */
export function explainFamilyPlan(rules: FamilyRules, plan: readonly Played[]): Lesson {
  const words = isTalonMove(plan[0].action)
    ? forDraws(rules, plan)
    : (strategyFor(rules).reason?.(plan) ?? say`${order(rules, plan[0])}${gainOf(rules, plan)}`);
  return { reason: capitalised(words).text, plan: plan.map(({ move }) => move), cards: [...new Set(words.cards)] };
}
