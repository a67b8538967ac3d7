import { cardLabel, cardsOf, describeMoveIn, drawnTo, pilesOf, viewOf } from '@patience/rules';
import type { Action, Card, FamilyPosition, FamilyRules, FamilyView } from '@patience/rules';
import { movesIn } from '@patience/rules/actions';
import { strategyFor } from '../../families.js';
import { isWon } from '../../models/plain/distance.js';
import type { Lesson } from '../hints/reason.js';
import { capitalised, listed, named, say, type Part, type Phrase } from '../phrase.js';
import { guessAt, hiddenCount } from './horizon.js';
import type { Played } from './planner.js';

export const isTalonMove = ({ type }: Action): boolean => type === 'draw' || type === 'redeal';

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
function forDraws(rules: FamilyRules, start: FamilyPosition, plan: readonly Played[]): Phrase {
  const first = order(rules, plan[0]);
  const next = plan.findIndex(({ action }) => !isTalonMove(action));
  const card = next > 0 ? drawnTo(viewOf(plan[next - 1].position), plan[next].move) : undefined;
  if (!card) return say`${first}${movesIn(rules, start).size === 1 ? ': nothing else can move' : ''}`;
  const redeal = plan[0].action.type === 'redeal' ? say`${first}, ` : '';
  const then = cardsOf(plan[next].move).includes(card) ? say` and ${order(rules, plan[next], card)}` : '';
  return say`${redeal}draw to ${named(card)}${then}`;
}

/** Says what the first move of a plan gains at once, if anything shows. */
function gainOf(rules: FamilyRules, start: FamilyPosition, [first, next]: readonly Played[]): Part {
  const shown = hiddenCount(start) - hiddenCount(first.position);
  const shownOnStock = (start.faceDown.stock ?? 0) - (first.position.faceDown.stock ?? 0);
  if (shown > shownOnStock) return ', to turn up a card';
  // Where a card shows, a win after it could be only the luck of the guess.
  if (shown === 0 && isWon(rules, first.position)) return ', to win';
  const uncovered = uncoveredBy(rules, start, first.position);
  if (uncovered.length > 0) return say`, to uncover ${listed(uncovered.map(named), 'and')}`;
  const isAllowed = next && !isTalonMove(next.action) && !movesIn(rules, start).has(next.move);
  return isAllowed ? say`, so that you can ${order(rules, next)}` : '';
}

/** Explains the first step of a plan, in the family's own terms if its strategy has any. */
export function explainFamilyPlan(rules: FamilyRules, view: FamilyView, plan: readonly Played[]): Lesson {
  const start = guessAt(rules, view);
  const actions = plan.map(({ action }) => action);
  const words = isTalonMove(actions[0])
    ? forDraws(rules, start, plan)
    : (strategyFor(rules).reason?.(actions, [start, ...plan.map(({ position }) => position)]) ??
      say`${order(rules, plan[0])}${gainOf(rules, start, plan)}`);
  return { reason: capitalised(words).text, plan: plan.map(({ move }) => move), cards: [...new Set(words.cards)] };
}
