import type { Pile, PileId } from '@patience/rules';
import { ASPECT, FULL_INDEX, stripFor } from '../art/proportions.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Where the piles lie in a box, in pixels. It never depends on the cards, so play never shifts it. */
export interface Layout {
  readonly card: Size;
  /** From one column's left edge to the next one's. */
  readonly pitch: number;
  /** The top left corner of each pile. */
  readonly slots: ReadonlyMap<PileId, Point>;
  /** The height that a column may fill. */
  readonly columnHeight: number;
  /** The felt below that, down to the table's edge. */
  readonly bottomMargin: number;
  /** What shows of a covered card in a column that has room to spare. */
  readonly strip: number;
  readonly compact: boolean;
  /** The height of a card's rank and suit, in hundredths of its width. */
  readonly index: number;
}

/** Cards are as large as lets a column of this many covered cards show whole indexes. */
const LONG_COLUMN: number = 11;
/** Below this width in pixels, pips are too small to count and an index too small to read. */
const COMPACT_BELOW: number = 84;
/** In pixels: a strip that is easy to touch, and one that is only just easy to read. */
const FINGER_STRIP: number = 30;
const TIGHT_STRIP: number = 19;
/** Players expect foundations above the columns, so they go beside only for clearly larger cards or a low box. */
const BESIDE_GAIN: number = 1.2;
/** A box less wide than this, for its height, has no width to spare for piles beside the columns. */
const WIDE: number = 1.3;
/** The extra space between the columns and the piles beside them, in columns. */
const SIDE_GAP: number = 0.2;

/** The height of the caption above a pile, in pixels. */
const CAPTION: number = 14;

/** Fits a game's piles into a box, with the stock and foundations above or beside the columns. */
export function fitTable(box: Size, piles: readonly Pile[]): Layout {
  const columns = piles.filter(({ kind }) => kind === 'column').length;
  const withStock = piles.some(({ kind }) => kind === 'stock');
  const margin = Math.round(Math.min(box.width * 0.008, 20));
  const top = Math.round(Math.min(Math.max(box.height * 0.022, CAPTION), 20));
  const [width, height] = [box.width - 2 * margin, box.height - top * 1.3];
  const spacing = box.width < 500 ? 1.055 : 1.1;
  const longColumn = ASPECT + (LONG_COLUMN * stripFor(FULL_INDEX)) / 100;

  const acrossAbove = Math.max(columns, withStock ? 6 : 4);
  const acrossBeside = columns + 2 + SIDE_GAP + (withStock ? 1 + SIDE_GAP : 0);
  const widthAbove = Math.min(width / acrossAbove / spacing, height / (longColumn + ASPECT + 0.2));
  const widthBeside = Math.min(width / acrossBeside / spacing, height / longColumn);
  const cramped = width > height * WIDE && height - 2 * ASPECT * widthAbove < LONG_COLUMN * TIGHT_STRIP;
  const beside = widthBeside > widthAbove * (cramped ? 0.75 : BESIDE_GAIN);

  const across = beside ? acrossBeside : acrossAbove;
  const cardWidth = Math.max(Math.floor(beside ? widthBeside : widthAbove), 1);
  const card = { width: cardWidth, height: cardWidth * ASPECT };
  const pitch = Math.min(width / across, cardWidth * 1.4);
  const left = (box.width - pitch * across + pitch - cardWidth) / 2;
  const secondRow = top + card.height + Math.max(cardWidth * (beside ? 0.12 : 0.2), CAPTION + 2);
  const at = (place: number, y: number): Point => ({
    x: Math.round(left + place * pitch),
    y: Math.round(y),
  });

  const firstFoundation = (across - 4) / (withStock ? 1 : 2);
  const firstColumn = beside ? (withStock ? 1 + SIDE_GAP : 0) : (across - columns) / 2;
  const columnTop = beside ? top : secondRow;
  const placeOf: Record<Pile['kind'], (index: number) => Point> = {
    stock: () => at(0, top),
    waste: () => (beside ? at(0, secondRow) : at(1, top)),
    foundation: (i) => (beside ? at(across - 2 + (i % 2), i < 2 ? top : secondRow) : at(firstFoundation + i, top)),
    column: (i) => at(firstColumn + i, columnTop),
  };
  const slots = new Map(piles.map(({ id, kind, index }) => [id, placeOf[kind](index)]));

  const compact = cardWidth < COMPACT_BELOW;
  const index = compact ? Math.min(43, Math.round(1800 / cardWidth)) : FULL_INDEX;
  const legible = (stripFor(index) * cardWidth) / 100;
  const columnHeight = top + height - columnTop;
  const strip = Math.max(legible, Math.min(FINGER_STRIP, cardWidth * 0.8, (columnHeight - card.height) / LONG_COLUMN));
  const bottomMargin = box.height - columnTop - columnHeight;
  return { card, pitch, slots, columnHeight, bottomMargin, strip, compact, index };
}

/** The top left corner of a pile. */
export function slotOf(layout: Layout, pile: PileId): Point {
  return layout.slots.get(pile) ?? { x: 0, y: 0 };
}
