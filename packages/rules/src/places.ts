import type { Card } from './card.js';
import { splitMove, type CardMove, type Move } from './move.js';
import type { View } from './view.js';

/** The legal moves of one card. */
export function movesOf(legal: readonly Move[], card: Card): CardMove[] {
  return legal.filter((move): move is CardMove => move.startsWith(card));
}

/**
 * Where a tapped card should go: to its foundation, or else onto a card, or else into the first empty column.
 * More than one move means that the player has a real choice; none, that the card has nowhere better to be.
 */
export function bestMoves(view: View, legal: readonly Move[], card: Card): CardMove[] {
  const moves = movesOf(legal, card);
  const home = moves.filter((move) => splitMove(move).to === 'foundation');
  if (home.length > 0) return home;
  const builds = moves.filter((move) => view.columns[splitMove(move).to as number].cards.length > 0);
  if (builds.length > 0) return builds;
  const fillsColumn = view.columns.some(({ faceDown, cards }) => faceDown === 0 && cards[0] === card);
  return fillsColumn ? [] : moves.slice(0, 1);
}
