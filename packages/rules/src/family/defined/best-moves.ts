import type { Action, FamilyRules, FamilyView } from '../definition.js';
import type { Move } from '../notation.js';
import { locateMove, movesAt, type PileView, type PlacedCard } from '../piles.js';
import { pilesSeen } from './layout.js';

/** Off the table is best, then onto a card, then into a cell or a space. A whole column gains nothing in a space. */
function usualRating({ pile, index }: PlacedCard, to: PileView): number {
  if (to.kind === 'foundation' || to.kind === 'waste') return 3;
  if (to.cards.length > 0) return 2;
  const isWholePile = index === 0 && pile.faceDown === 0 && pile.kind === to.kind;
  return isWholePile ? -Infinity : to.kind === 'cell' ? 0 : 1;
}

/** The moves of one card that its family rates highest. Empty piles of one kind are alike, so only the first counts. */
export function bestMoves(rules: FamilyRules, view: FamilyView, legal: readonly Move[], placed: PlacedCard): Move[] {
  const piles = pilesSeen(rules, view);
  const rated = movesAt(placed, legal).map((move) => {
    const { source = placed, target: to = placed.pile, partner } = locateMove(move, piles);
    const ends = { from: source.pile.id, to: to.id };
    const action: Action = partner
      ? { type: 'pair', ...ends }
      : { type: 'move', ...ends, count: source.pile.cards.length - source.index };
    const rating = rules.family.definition.rateMove?.(rules, view, action) ?? (partner ? 3 : usualRating(source, to));
    return { move, rating, alike: to.cards.length + to.faceDown === 0 ? to.kind : move };
  });
  const top = Math.max(...rated.map(({ rating }) => rating));
  const best = rated.filter(({ rating }) => rating === top && top > -Infinity);
  return best.filter((one) => best.find(({ alike }) => alike === one.alike) === one).map(({ move }) => move);
}
