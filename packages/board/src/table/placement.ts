import type { Card, PileId, PileView } from '@patience/rules';
import { indexFor, stripFor } from '../art/proportions.js';
import { slotOf, type Layout, type Point } from './layout.js';

/** The face-down cards, for a viewer who has asked to see them. */
export interface Revealed {
  /** Each column's face-down cards, bottom card first. */
  readonly columns: readonly (readonly Card[])[];
  /** In drawing order. */
  readonly stock: readonly Card[];
}

/** One card at rest on the table. */
export interface Placement extends Point {
  /** The card if it is face up; otherwise its place, which says nothing of what it is. */
  readonly key: string;
  readonly card: Card | undefined;
  /** A face-down card that is shown all the same. */
  readonly revealed: Card | undefined;
  readonly pile: PileId;
  /** How many cards lie under it. */
  readonly level: number;
  /** How many cards lie on it. In a squared pile the count stops at two, so that a new card changes few others. */
  readonly depth: number;
  /** The height that shows, which is 0 inside a squared pile. */
  readonly showing: number;
  readonly index: number;
}

/** Smaller than this, in pixels, an index cannot be read, so it is better cut short. */
const LEAST_INDEX: number = 8.5;
/** Before its indexes shrink below this, in pixels, a column lets the foot of its last card slip off the table. */
const CLEAR_INDEX: number = 12;

export function faceDownKey(pile: PileId, level: number): string {
  return `${pile}:${level}`;
}

/** What shows of each face-down and each face-up card. Backs give up their room first, then the last card. */
function strips(backs: number, faces: number, layout: Layout): { back: number; face: number } {
  const { width, height } = layout.card;
  const spare = layout.columnHeight - height;
  const covered = Math.max(faces - 1, 0);
  const roomy = Math.max(width * 0.13, 8);
  const left = (spare - covered * layout.strip) / Math.max(backs, 1);
  const back = Math.min(roomy, Math.max(left, roomy / 3));
  const share = (room: number): number => (room - backs * back) / Math.max(covered, 1);
  const clear = (stripFor((CLEAR_INDEX * 100) / width) * width) / 100;
  const slipped = Math.min(clear, share(layout.columnHeight + layout.bottomMargin - layout.strip));
  return { back, face: Math.min(layout.strip, Math.max(share(spare), slipped)) };
}

function placePile(pile: PileView, layout: Layout, revealed: readonly Card[] = []): Placement[] {
  const { x, y } = slotOf(layout, pile.id);
  const { width, height } = layout.card;
  const count = pile.faceDown + pile.cards.length;
  const backs = pile.faceDown - revealed.length;
  const fanned = pile.kind === 'column';
  const { back, face } = fanned ? strips(backs, count - backs, layout) : { back: 0, face: 0 };
  const offset = (level: number): number =>
    Math.floor(Math.min(level, backs) * back + Math.max(level - backs, 0) * face);
  const toEdge = layout.columnHeight + layout.bottomMargin;
  const fitting = Math.max(indexFor((face * 100) / width), (LEAST_INDEX * 100) / width);
  const index = fanned ? Math.min(layout.index, Math.round(fitting * 2) / 2) : layout.index;

  return Array.from({ length: count }, (_, level) => {
    const card = pile.cards[level - pile.faceDown];
    const depth = Math.min(count - 1 - level, fanned ? Infinity : 2);
    return {
      key: card ?? faceDownKey(pile.id, level),
      card,
      revealed: revealed[level],
      pile: pile.id,
      level,
      depth,
      x,
      y: y + offset(level),
      showing: depth === 0 ? Math.min(height, toEdge - offset(level)) : offset(level + 1) - offset(level),
      index: depth === 0 ? layout.index : index,
    };
  });
}

/** Every card's place, pile by pile and bottom card first. Long columns tighten to fit. */
export function placeCards(piles: readonly PileView[], layout: Layout, revealed?: Revealed): Placement[] {
  return piles.flatMap((pile) => {
    if (pile.kind === 'stock') return placePile(pile, layout, revealed?.stock.toReversed());
    return placePile(pile, layout, pile.kind === 'column' ? revealed?.columns[pile.index] : []);
  });
}
