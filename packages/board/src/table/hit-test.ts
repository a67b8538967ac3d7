import { type Card, type Move, type PileView } from '@patience/rules';
import { slotOf, type Layout, type Point } from './layout.js';
import { accepts, type Selection } from './selection.js';
import type { Placement } from './placement.js';

/** How far a point lies outside a pile's area. A column's runs to the bottom of the table. */
function distance(point: Point, pile: PileView, layout: Layout): number {
  const { x, y } = slotOf(layout, pile.id);
  const { card, fan, pitch } = layout;
  const steps = pile.kind === 'waste' ? fan.cards - 1 : 0;
  const height = pile.kind === 'column' ? layout.columnHeight : card.height + steps * fan.y;
  const left = x + (card.width - pitch) / 2;
  return Math.hypot(
    Math.max(left - point.x, point.x - left - pitch - steps * fan.x, 0),
    Math.max(y - point.y, point.y - y - height, 0),
  );
}

/** What lies at a point once every card has landed, so that a tap never depends on an animation. */
export function selectionAt(
  point: Point,
  piles: readonly PileView[],
  placements: readonly Placement[],
  layout: Layout,
): Selection | undefined {
  const pile = piles.find((each) => distance(point, each, layout) === 0);
  if (!pile) return undefined;
  const hit = placements.find(
    ({ pile: id, x, y, showing, showingWidth = Infinity }) =>
      id === pile.id && point.y >= y && point.y < y + showing && point.x < x + showingWidth,
  );
  return { pile, card: hit?.card };
}

/**
 * The pile meant by a card let go with its centre at a point: none if it is back over its own; one
 * that may take it, if the card so much as touches one; failing that, whichever it is over.
 */
export function dropTarget(
  centre: Point,
  card: Card,
  legal: readonly Move[],
  piles: readonly PileView[],
  layout: Layout,
): PileView | undefined {
  const near = piles
    .map((pile) => ({ pile, gap: distance(centre, pile, layout) }))
    .filter(({ gap }) => gap < layout.card.width * 0.6)
    .sort((a, b) => a.gap - b.gap)
    .map(({ pile }) => pile);
  if (near[0]?.cards.includes(card)) return undefined;
  return near.find((pile) => accepts(pile, card, legal)) ?? near[0];
}
