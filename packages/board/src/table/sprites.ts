import type { Point } from './layout.js';
import type { Placement } from './placement.js';

/** How a card that was not on the table a moment ago, or has changed sides, comes to its place. */
interface Entrance {
  readonly from: Point;
  /** In milliseconds. */
  readonly delay: number;
  readonly turns: boolean;
}

/** A card as it is drawn. */
export interface Sprite extends Placement {
  /** Cards that moved later have higher layers, so that they fly over those at rest. */
  readonly layer: number;
  readonly entrance: Entrance | undefined;
}

const DEAL_MS: number = 520;

/** Sprites keep one order, since moving an element in the page would cut its glide short. */
function inKeyOrder(sprites: Sprite[]): Sprite[] {
  return sprites.sort((a, b) => (a.key < b.key ? -1 : 1));
}

/** Deals the columns from one point, row by row. */
export function dealOut(placements: readonly Placement[], from: Point): Sprite[] {
  const order = placements.filter(({ pile }) => pile !== 'stock').sort((a, b) => a.y - b.y || a.x - b.x);
  return inKeyOrder(
    placements.map((placement) => {
      const turn = order.indexOf(placement);
      const layer = placement.level + 1;
      if (turn < 0) return { ...placement, layer, entrance: undefined };
      const delay = (turn / order.length) * DEAL_MS;
      return { ...placement, layer, entrance: { from, delay, turns: false } };
    }),
  );
}

/**
 * Carries sprites over to a new position. A card that turns over changes its key, so each new key
 * is paired with one that has gone: in the same place if possible, then between stock and waste.
 */
export function follow(before: readonly Sprite[], after: readonly Placement[]): Sprite[] {
  const known = new Map(before.map((sprite) => [sprite.key, sprite]));
  const staying = new Set(after.map(({ key }) => key));
  const gone = before.filter(({ key }) => !staying.has(key));
  const arrivals = after.filter(({ key }) => !known.has(key));
  const inStockOrWaste = ({ pile }: Placement): boolean => pile === 'stock' || pile === 'waste';

  const origins = new Map<string, Sprite>();
  const pair = (matches: (arrival: Placement, old: Sprite) => boolean): void => {
    for (const arrival of arrivals) {
      if (origins.has(arrival.key)) continue;
      const found = gone.findIndex((old) => matches(arrival, old));
      for (const old of found < 0 ? [] : gone.splice(found, 1)) origins.set(arrival.key, old);
    }
  };
  pair((arrival, old) => arrival.pile === old.pile && arrival.level === old.level);
  pair((arrival, old) => inStockOrWaste(arrival) && inStockOrWaste(old));
  pair(() => true);

  const topLayer = Math.max(0, ...before.map(({ layer }) => layer));
  let under = 0;
  return inKeyOrder(
    after.map((placement) => {
      const origin = origins.get(placement.key);
      const source = known.get(placement.key) ?? origin;
      if (placement.level === 0) under = 0;
      under = Math.max(under + 1, source?.pile === placement.pile ? source.layer : topLayer + 1);
      const entrance = origin && { from: { x: origin.x, y: origin.y }, delay: 0, turns: true };
      return { ...placement, layer: under, entrance };
    }),
  );
}
