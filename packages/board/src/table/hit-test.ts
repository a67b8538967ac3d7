import type { PileView, PlacedCard } from '@patience/rules';
import type { TableState } from './controller.svelte.js';
import { fannedIn, slotOf, type Layout, type Point } from './layout.js';
import { accepts, pileOfKind, selectionIn, type Selection } from './selection.js';

/** How far a point lies outside a pile's area. A column's runs to the bottom of the table. */
function distance(point: Point, pile: PileView, layout: Layout): number {
  const { x, y } = slotOf(layout, pile.id);
  const { card, fan, pitch } = layout;
  const steps = fannedIn(pile, layout) - 1;
  const height = pile.kind === 'column' ? layout.columnHeight : card.height + steps * fan.y;
  const left = x + (card.width - pitch) / 2;
  return Math.hypot(
    Math.max(left - point.x, point.x - left - pitch - steps * fan.x, 0),
    Math.max(y - point.y, point.y - y - height, 0),
  );
}

/** The stock, if a point is on the button that draws from it. */
function drawButtonAt(point: Point, piles: readonly PileView[], layout: Layout): Selection | undefined {
  const [pile, offset] = [pileOfKind(piles, 'stock'), layout.drawButton];
  const isOn = pile && offset && distance({ x: point.x - offset.x, y: point.y - offset.y }, pile, layout) === 0;
  return isOn ? { pile } : undefined;
}

/**
 * What lies at a point once every card has landed, so that a tap never depends on an animation. Away from a picture's
 * cards, only the piles that are `open` count.
 */
export function selectionAt(point: Point, table: TableState, open: readonly PileView[]): Selection | undefined {
  const { piles, placements, layout } = table;
  const { width, height } = layout.card;
  const inPicture = placements.findLast(
    ({ row, x, y }) => row > 0 && point.x >= x && point.x < x + width && point.y >= y && point.y < y + height,
  );
  const pile =
    piles.find(({ id }) => id === inPicture?.pile) ?? open.find((each) => distance(point, each, layout) === 0);
  if (!pile) return drawButtonAt(point, piles, layout);
  const hit =
    inPicture ??
    placements.find(
      ({ pile: id, x, y, showing, showingWidth = Infinity }) =>
        id === pile.id && point.y >= y && point.y < y + showing && point.x < x + showingWidth,
    );
  return hit ? selectionIn(pile, hit.level - pile.faceDown) : { pile };
}

/**
 * The pile meant by a card let go with its top left corner at a point: none if it is back over its own; one
 * that may take it, if the card so much as touches one; failing that, whichever it is over.
 */
export function dropTarget(
  corner: Point,
  placed: PlacedCard,
  { legal, layout }: TableState,
  open: readonly PileView[],
): PileView | undefined {
  const centre = { x: corner.x + layout.card.width / 2, y: corner.y + layout.card.height / 2 };
  const near = open
    .map((pile) => ({ pile, gap: distance(centre, pile, layout) }))
    .filter(({ gap }) => gap < layout.card.width * 0.6)
    .sort((a, b) => a.gap - b.gap)
    .map(({ pile }) => pile);
  if (near[0]?.id === placed.pile.id) return undefined;
  return near.find((pile) => accepts(pile, placed, legal)) ?? near[0];
}
