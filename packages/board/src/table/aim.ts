import type { Card, Move } from '@patience/rules';
import { slotOf, type Layout, type Point } from './layout.js';
import { moveOnto, type Pile, type Spot } from './piles.js';
import type { Placement } from './placement.js';

/** How far a point lies outside a pile's ground. A column's runs to the foot of the table. */
function distance(point: Point, pile: Pile, layout: Layout): number {
  const { x, y } = slotOf(layout, pile.id);
  const height = pile.kind === 'column' ? layout.room : layout.card.height;
  return Math.hypot(
    Math.max(Math.abs(point.x - x - layout.card.width / 2) - layout.pitch / 2, 0),
    Math.max(y - point.y, point.y - y - height, 0),
  );
}

/** What lies at a point once every card has landed, so that aim never depends on an animation. */
export function spotAt(
  point: Point,
  piles: readonly Pile[],
  placements: readonly Placement[],
  layout: Layout,
): Spot | undefined {
  const pile = piles.find((each) => distance(point, each, layout) === 0);
  if (!pile) return undefined;
  const hit = placements.find(({ pile: id, y, showing }) => id === pile.id && point.y >= y && point.y < y + showing);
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
  piles: readonly Pile[],
  layout: Layout,
): Pile | undefined {
  const near = piles
    .map((pile) => ({ pile, gap: distance(centre, pile, layout) }))
    .filter(({ gap }) => gap < layout.card.width * 0.6)
    .sort((a, b) => a.gap - b.gap)
    .map(({ pile }) => pile);
  if (near[0]?.cards.includes(card)) return undefined;
  return near.find((pile) => legal.some((move) => move === moveOnto(card, pile))) ?? near[0];
}
