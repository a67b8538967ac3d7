import type { Card, Pile, PileView } from '@patience/rules';
import { indexFor, stripFor } from '../art/proportions.js';
import { fannedIn, slotOf, type Layout, type Point } from './layout.js';
import { isCovered, sizeOf } from './selection.js';
import { cardsIn, type Lying } from './trace.js';

/**
 * The face-down cards, for a viewer who has asked to see them. The function gives a pile's, bottom card first, as
 * `faceDownIn` does.
 */
export type Revealed = RevealedInBuilder | ((pile: Pile) => readonly (Card | undefined)[]);

interface RevealedInBuilder {
  /** Each column's face-down cards, bottom card first. One that is `undefined` keeps its back. */
  readonly columns: readonly (readonly (Card | undefined)[])[];
  /** In drawing order. */
  readonly stock: readonly Card[];
}

/** One card at rest on the table. */
export interface Placement extends Point, Lying {
  /** A face-down card that is shown all the same. */
  readonly revealed: Card | undefined;
  /** Its row in a picture, from 1. Elsewhere it is 0. */
  readonly row: number;
  /** Whether a card of a picture's next row lies on it. */
  readonly pinned: boolean;
  /** How many cards lie on it. In a squared pile the count stops two below those that show, so that a new card changes few others. */
  readonly depth: number;
  /** The height that shows, which is 0 inside a squared pile. */
  readonly showing: number;
  /** The width that shows, if the next card lies to its right. */
  readonly showingWidth: number | undefined;
  readonly index: number;
}

/** Smaller than this, in pixels, an index cannot be read, so it is better cut short. */
const LEAST_INDEX: number = 8.5;
/** Before its indexes shrink below this, in pixels, a column lets the foot of its last card slip off the table. */
const CLEAR_INDEX: number = 12;

/** The tallest index, in hundredths of a card's width, whose 10 shows in a sideways fan. */
const FAN_INDEX: number = 32;

/** What shows of each face-down and each covered face-up card of a column, in pixels. */
interface Strips {
  readonly back: number;
  readonly face: number;
}

/** Backs give up their room first, then the last card. */
function strips(backs: number, faces: number, layout: Layout): Strips {
  const { width, height } = layout.card;
  const spare = layout.columnHeight - height;
  const covered = Math.max(faces - 1, 0);
  const roomy = Math.max(width * 0.13, 8);
  const left = (spare - covered * layout.strip) / Math.max(backs, 1);
  const back = Math.min(roomy, Math.max(left, roomy / 3));
  const share = (room: number): number => (room - backs * back) / Math.max(covered, 1);
  const clear = (stripFor((CLEAR_INDEX * 100) / width) * width) / 100;
  // It may slip off the table, but not over the piles below.
  const slipped = layout.footer ? 0 : Math.min(clear, share(layout.columnHeight + layout.bottomMargin - layout.strip));
  return { back, face: Math.min(layout.strip, Math.max(share(spare), slipped)) };
}

/** Widens a column's strips towards the shares of `spreadHeight` that suit a column of middling length, as far as they fit in it. */
function widened({ back, face }: Strips, backs: number, faces: number, { card, spreadHeight }: Layout): Strips {
  const [room, covered] = [spreadHeight - card.height, Math.max(faces - 1, 0)];
  const moreBack = Math.max(Math.min(room / 11, card.height * 0.5) - back, 0);
  const moreFace = Math.max(Math.min(room / 7, card.height * 0.64) - face, 0);
  const spare = Math.max(room - backs * back - covered * face, 0);
  // It goes in quarters, so that most moves leave the rest of the column where it lies.
  const share = Math.min(Math.floor((4 * spare) / (backs * moreBack + covered * moreFace || 1)) / 4, 1);
  return { back: back + share * moreBack, face: face + share * moreFace };
}

/** How a pile's cards are spread: each one's offset from the slot, and the index of those that are covered. */
interface Spread {
  readonly offset: (level: number) => Point;
  /** How many of the top cards show. */
  readonly shown: number;
  readonly index: number;
}

/** The tallest index that suits a strip of this height, in pixels. */
function indexInStrip(strip: number, { card: { width }, index }: Layout): number {
  const fitting = Math.max(indexFor((strip * 100) / width), (LEAST_INDEX * 100) / width);
  return Math.min(index, Math.round(fitting * 2) / 2);
}

function spreadColumn(backs: number, faces: number, layout: Layout): Spread {
  const { back, face } = widened(strips(backs, faces, layout), backs, faces, layout);
  return {
    offset: (level) => ({ x: 0, y: Math.floor(Math.min(level, backs) * back + Math.max(level - backs, 0) * face) }),
    shown: Infinity,
    index: indexInStrip(face, layout),
  };
}

/** A squared pile, with its top few cards fanned out. */
function spreadTop(count: number, shown: number, layout: Layout): Spread {
  const { x, y } = layout.fan;
  const offset = (level: number): Point => {
    const steps = Math.max(level - Math.max(count - shown, 0), 0);
    return { x: steps * x, y: steps * y };
  };
  if (shown === 1) return { offset, shown, index: layout.index };
  return { offset, shown, index: x > 0 ? Math.min(layout.index, FAN_INDEX) : indexInStrip(y, layout) };
}

function placePile(
  pile: PileView,
  layout: Layout,
  revealed: readonly (Card | undefined)[],
  pinned: boolean,
): Placement[] {
  const slot = slotOf(layout, pile.id);
  const count = sizeOf(pile);
  const backs = pile.faceDown - revealed.length;
  const { offset, shown, index } =
    pile.kind === 'column'
      ? spreadColumn(backs, count - backs, layout)
      : spreadTop(count, fannedIn(pile, layout), layout);
  const height = pinned ? layout.rowStep : layout.card.height;
  const toEdge = layout.columnHeight + layout.bottomMargin;

  return cardsIn(pile).map(({ spot, card }, level) => {
    const depth = Math.min(count - 1 - level, shown + 1);
    const [{ x, y }, next] = [offset(level), offset(level + 1)];
    const showingWidth = depth > 0 && next.x > x ? next.x - x : undefined;
    return {
      spot,
      card,
      revealed: revealed[level],
      pile: pile.id,
      level,
      row: pile.at ? pile.at[1] + 1 : 0,
      pinned,
      depth,
      x: slot.x + x,
      y: slot.y + y,
      showing: depth === 0 || showingWidth ? Math.min(height, toEdge - y) : next.y - y,
      showingWidth,
      index: depth === 0 ? layout.index : index,
    };
  });
}

function revealedIn(pile: Pile, revealed: Revealed | undefined): readonly (Card | undefined)[] | undefined {
  if (typeof revealed === 'function') return revealed(pile);
  if (pile.kind === 'stock') return revealed?.stock.toReversed();
  return pile.kind === 'column' ? revealed?.columns[pile.index] : undefined;
}

/** Every card's place, pile by pile and bottom card first. Long columns tighten to fit. */
export function placeCards(piles: readonly PileView[], layout: Layout, revealed?: Revealed): Placement[] {
  return piles.flatMap((pile) => placePile(pile, layout, revealedIn(pile, revealed) ?? [], isCovered(pile, piles)));
}
