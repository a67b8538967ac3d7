import type { PileView } from '@patience/rules';
import type { Point } from './layout.js';
import type { Placement } from './placement.js';
import { pileOfKind } from './selection.js';
import { trace } from './trace.js';

/** How a card that was not on the table a moment ago, or has changed sides, comes to its place. */
interface Entrance {
  readonly from: Point;
  /** In milliseconds. */
  readonly delay: number;
  readonly turns: boolean;
}

/** A card as it is drawn. */
export interface Sprite extends Placement {
  /** Stays with a face-up card wherever it goes. A card that turns over gets a new one. */
  readonly key: string;
  /** Cards that moved later have higher layers, so that they fly over those at rest. */
  readonly layer: number;
  readonly entrance: Entrance | undefined;
  /** How long it takes to reach its place, in milliseconds, if that is longer than usual. */
  readonly glide?: number;
}

const DEAL_MS: number = 520;
const GLIDE_MS: number = 220;
/** From each card to the next, in a row that is dealt or a run that leaves. */
const STAGGER_MS: number = 40;

let serial: number = 0;
const newKey = ({ card, spot }: Placement): string => (card ? `${card}${serial++}` : spot);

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
      const entrance = turn < 0 ? undefined : { from, delay: (turn / order.length) * DEAL_MS, turns: false };
      return { ...placement, key: newKey(placement), layer: placement.level + placement.row + 1, entrance };
    }),
  );
}

/** Carries sprites over to a new position, in which the piles are as given. */
export function follow(before: readonly Sprite[], after: readonly Placement[], piles: readonly PileView[]): Sprite[] {
  const origins = trace(before, after);
  const topLayer = Math.max(0, ...before.map(({ layer }) => layer));
  const dealsRows = !pileOfKind(piles, 'waste');
  const takesRuns = piles.find(({ runLength }) => runLength);
  /** The highest layer so far in each row of a picture, which the next row must lie above. */
  const rowTops: number[] = [];
  let [under, dealt, leaving] = [0, 0, 0];
  return inKeyOrder(
    after.map((placement, at) => {
      const { card, spot, pile, level, row } = placement;
      const origin = origins[at];
      if (level === 0) under = rowTops[row - 1] ?? 0;
      under = Math.max(under + 1, origin?.pile === pile ? origin.layer : topLayer + 1);
      if (row > 0) rowTops[row] = Math.max(rowTops[row] ?? 0, under);
      if (origin && (card ? origin.card === card : !origin.card && origin.spot === spot)) {
        const leaves = pile === takesRuns?.id && origin.pile !== pile;
        const glide = leaves ? GLIDE_MS + Math.min(++leaving * STAGGER_MS, DEAL_MS) : undefined;
        return { ...placement, key: origin.key, layer: under, entrance: undefined, glide };
      }
      const delay = dealsRows && origin?.pile === 'stock' ? Math.min(dealt++ * STAGGER_MS, DEAL_MS) : 0;
      const entrance = origin && { from: { x: origin.x, y: origin.y }, delay, turns: true };
      return { ...placement, key: newKey(placement), layer: under, entrance };
    }),
  );
}
