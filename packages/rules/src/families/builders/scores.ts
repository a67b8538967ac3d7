// Klondike's two scores. The other builders have none.
import { rankOf, suitOf } from '../../cards/card.js';
import type { Forced, Scoring } from '../../family/family.js';
import type { CardMove, Move } from '../../family/notation.js';
import { klondike } from './games.js';
import { splitMove } from './move.js';
import type { Position } from './position.js';
import type { Rules } from './rules.js';

/** What one step adds to the standard score. */
function pointsFor({ drawCount }: Rules, step: Move | Forced, { waste, foundations, redeals = 0 }: Position): number {
  if (typeof step !== 'string') return step.type === 'turn-up' ? 5 : 10;
  if (step === 'draw') return 0;
  if (step === 'redeal') return drawCount === 1 ? -100 : redeals >= 2 ? -20 : 0;
  const { card, to } = splitMove(step as CardMove);
  if (to === 'foundation') return 10;
  if (rankOf(card) <= foundations[suitOf(card)]) return -15;
  return card === waste.at(-1) ? 5 : 0;
}

/** The standard score never falls below 0, so it depends on the order of the steps and has to be tallied. */
export function tally(rules: Rules, total: number, step: Move | Forced, before: Position): number {
  return rules.name === klondike.name ? Math.max(0, total + pointsFor(rules, step, before)) : 0;
}

const KLONDIKE_SCORINGS: readonly Scoring<Rules, Position>[] = [
  { name: 'standard', title: 'Standard', score: (_, _position, _moves, tally) => tally },
  {
    name: 'vegas',
    title: 'Vegas',
    score: (_, { foundations }) => Object.values(foundations).reduce((total, cards) => total + 5 * cards, -52),
    houseRules: ({ drawCount }) => `redeals=${drawCount === 1 ? 0 : 2}`,
  },
];

export function scorings({ name }: Rules): readonly Scoring<Rules, Position>[] {
  return name === klondike.name ? KLONDIKE_SCORINGS : [];
}
