import { suitOf, type Action, type Card, type FamilyPosition } from '@patience/rules';
import type { Played } from '../families/horizon.js';
import { named, say, type Phrase } from '../phrase.js';

type CardAction = Extract<Action, { type: 'move' }>;

/** The most that the first of some moves gains, to follow "to". */
function gainOf([{ action, before, after }, ...rest]: readonly Played[]): string | undefined {
  if (action.type !== 'move') return undefined;
  const { from, to } = action;
  if (after.piles.f.length > before.piles.f.length) return 'complete a suit';
  if (after.faceDown[from] < before.faceDown[from]) return 'turn up a card';
  if (before.piles[to].length === 0) {
    const isTakenOut = rest.some((next) => next.action.type === 'move' && next.action.from === to);
    return !isTakenOut && rest.at(-1)?.action.type === 'draw' ? 'fill a space for the deal' : undefined;
  }
  return after.piles[from].length === 0 ? 'empty a column' : undefined;
}

/** Whether a move builds on a card of its own suit, in a game that has others. */
function buildsInSuit({ from, to }: CardAction, { piles }: FamilyPosition): boolean {
  const suits = (cards: readonly Card[]): number => new Set(cards.map(suitOf)).size;
  const ends = [...piles[from].slice(-1), ...piles[to].slice(-1)];
  return ends.length === 2 && suits(ends) === 1 && suits(Object.values(piles).flat()) > 1;
}

/** Says what the first move of a plan gains, or else the first gain to come. Columns tell a card from its twins. */
export function spiderReason(plan: readonly Played[]): Phrase {
  const { from, to, count } = plan[0].action as CardAction;
  const source = plan[0].before.piles[from];
  const order = say`move ${named(source[source.length - count])} from column ${from} to ${to}`;
  for (const at of plan.keys()) {
    const gain = gainOf(plan.slice(at));
    if (gain) return say`${order}, to ${gain}${at > 0 ? ` in ${at + 1} moves` : ''}`;
    if (at === 0 && buildsInSuit(plan[0].action as CardAction, plan[0].before)) return say`${order}, to build in suit`;
  }
  return plan.at(-1)?.action.type === 'draw' ? say`${order} before dealing` : order;
}
