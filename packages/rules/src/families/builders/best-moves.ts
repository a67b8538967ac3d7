import { SUITS, rankOf, type Card } from '../../cards/card.js';
import type { CardMove, Move } from '../../family/notation.js';
import { encodeCard } from './kernel/codes.js';
import { isSafe, type SafetyRules } from './kernel/safe.js';
import { tablesOf } from './kernel/tables.js';
import { splitMove } from './move.js';
import type { Rules } from './rules.js';
import type { View } from './view.js';

/** The legal moves of one card. */
export function movesOf(legal: readonly Move[], card: Card): CardMove[] {
  return legal.filter((move): move is CardMove => move.startsWith(card));
}

/**
 * Stands in for unknown rules with those under which the fewest cards are safe: any suit builds on any, any cards
 * move together, and cards come back from the foundations. A draw that is legal while a card can go home is plainly no
 * last resort.
 */
function leastSafeRules(legal: readonly Move[]): SafetyRules {
  const draw = legal.includes('draw') ? 'any-time' : 'last-resort';
  return { takes: Uint8Array.from(SUITS, () => 0b1111), rules: { worryBack: true, draw, lift: 'any-cards' } };
}

/**
 * Where a tapped card should go: to its foundation, or else onto a card, or else into a cell or an empty column.
 * More than one move means that the player has a real choice; none, that the card has nowhere better to be.
 * A card that may still be needed gets its columns too, after its foundation. Without `rules`, a card counts as
 * needed unless it is safe in every game.
 */
export function bestMoves(view: View, legal: readonly Move[], card: Card, rules?: Rules): CardMove[] {
  const home: CardMove = `${card}-f`;
  const cell: CardMove = `${card}-c`;
  const others = movesOf(legal, card).filter((move) => move !== home && move !== cell);
  const builds = others.filter((move) => view.columns[splitMove(move).to as number].cards.length > 0);
  const fillsColumn = view.columns.some(({ faceDown, cards }) => faceDown === 0 && cards[0] === card);
  // Of the moves to columns, those onto a card count, or else the one into the first empty column.
  const columns = builds.length > 0 || fillsColumn ? builds : others.slice(0, 1);
  if (!legal.includes(home)) {
    // A space can be built on, so a free cell is the cheaper place to put aside any card but a king.
    const takesSpace = rankOf(card) === 13 && columns.length > 0;
    return builds.length > 0 || takesSpace || !legal.includes(cell) ? columns : [cell];
  }
  const foundations = Uint8Array.from(SUITS, (suit) => view.foundations[suit]);
  const safe = isSafe(rules ? tablesOf(rules) : leastSafeRules(legal), foundations, encodeCard(card), view.stock);
  return safe ? [home] : [home, ...columns];
}
