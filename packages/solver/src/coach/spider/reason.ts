import { suitOf, type Action, type FamilyPosition, type FamilyRules, type FamilyView } from '@patience/rules';
import { afterAction, positionBehind, unseenCards } from '@patience/rules/actions';
import { say, type Phrase } from '../phrase.js';

/** Something that a move gains, as the move does it and as an earlier move prepares it. */
type Gain = readonly [does: string, prepares: string];

/** The most that the first of some moves gains. */
function gainOf(before: FamilyPosition, after: FamilyPosition, plan: readonly Action[]): Gain | undefined {
  const [action, ...later] = plan;
  if (action.type !== 'move') return undefined;
  const { from, to } = action;
  const [source, target] = [before.piles[from], before.piles[to]];
  const gain = (does: string, prepares: string, what: string): Gain => [`${does} ${what}`, `${prepares} ${what}`];
  if (after.piles.f.length > before.piles.f.length) return gain('Completes', 'complete', 'a run from king to ace');
  if (after.faceDown[from] < before.faceDown[from]) return gain('Turns', 'turn', `up a card in column ${from}`);
  if (target.length === 0) {
    const staysForDeal =
      later.at(-1)?.type === 'draw' && !later.some((next) => next.type === 'move' && next.from === to);
    return staysForDeal ? gain('Fills', 'fill', 'a space before dealing') : undefined;
  }
  if (after.piles[from].length === 0) return gain('Empties', 'empty', `column ${from}`);
  const isOneSuit = suitOf(target[target.length - 1]) === suitOf(source[source.length - 1]);
  return isOneSuit ? gain('Joins', 'join', `a run of one suit in column ${to}`) : undefined;
}

/** Names what the first move of a plan gains, or else the first gain to come. */
export function spiderReason(rules: FamilyRules, view: FamilyView, plan: readonly Action[]): Phrase | undefined {
  if (plan[0].type === 'draw') return say`No move looks better than dealing a row`;
  let position = positionBehind(view, unseenCards(rules, view));
  for (const [at, action] of plan.entries()) {
    const before = position;
    position = afterAction(rules, before, action);
    const gain = gainOf(before, position, plan.slice(at));
    if (gain) return say`${at === 0 ? gain[0] : `Starts ${at + 1} moves that ${gain[1]}`}`;
  }
  return plan.at(-1)?.type === 'draw' ? say`Tidies the columns before dealing` : undefined;
}
