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

export type Hand = 'left' | 'right';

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
  /** The height, from the table's bottom edge, of the piles that lie below the columns. Mostly there are none. */
  readonly footer: number;
  /** What shows of a covered card in a column that has room to spare. */
  readonly strip: number;
  /** How many of the waste's top cards show, and the step from each to the next. */
  readonly fan: Point & { readonly cards: number };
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
/** Players expect one row above the columns, so another grid must give this much larger cards, or suit a low box. */
const BESIDE_GAIN: number = 1.2;
const TWO_ROWS_GAIN: number = 1.1;
/** A box less wide than this, for its height, has no width to spare for piles beside the columns. */
const WIDE: number = 1.3;
/** The extra space between the columns and the piles beside them, in columns. */
const SIDE_GAP: number = 0.2;

/** The extra space between cells and foundations in one row, in columns. */
const CELL_GAP: number = 0.3;

/** The height of the caption above a pile, in pixels. */
const CAPTION: number = 14;

/** A box narrower than this, in pixels, and higher than it is wide, is taken for a phone in one hand. */
const PHONE: number = 600;
/** The felt between piles at the bottom and the table's edge, where a page may have buttons. In pixels. */
const THUMB_MARGIN: number = 12;

/** One way to arrange the piles, on a grid whose unit is a column across and a card down. */
interface Grid {
  readonly across: number;
  /** The row in which the columns start. */
  readonly columnRow: number;
  readonly place: Readonly<Record<Pile['kind'], (index: number) => readonly [across: number, row: number]>>;
}

interface Counts {
  readonly columns: number;
  readonly cells: number;
  readonly stock: boolean;
  /** Whether the waste is spread out. */
  readonly fanned: boolean;
}

/** Stock, waste, cells and foundations in a row above the columns; or the cells in a second row of their own. */
function gridAbove({ columns, cells, stock, fanned }: Counts, rows: 1 | 2): Grid {
  const firstCell = stock ? (fanned ? 3 : 2) : 0;
  const leftOfFoundations = firstCell + (rows === 1 && cells > 0 ? cells + CELL_GAP : 0);
  const across = Math.max(columns, cells, leftOfFoundations + 4);
  const centred = (count: number): number => (across - count) / 2;
  return {
    across,
    columnRow: rows,
    place: {
      stock: () => [0, 0],
      waste: () => [1, 0],
      cell: (i) => (rows === 1 ? [firstCell + i, 0] : [centred(cells) + i, 1]),
      foundation: (i) => [(leftOfFoundations > 0 ? across - 4 : centred(4)) + i, 0],
      column: (i) => [centred(columns) + i, rows],
    },
  };
}

/** Stock, waste and cells to the left of the columns, and foundations to the right. Cells and foundations go in pairs. */
function gridBeside({ columns, cells, stock }: Counts): Grid {
  const firstCell = stock ? 1 : 0;
  const left = firstCell + Math.min(cells, 2);
  const firstColumn = left > 0 ? left + SIDE_GAP : 0;
  const across = firstColumn + columns + SIDE_GAP + 2;
  return {
    across,
    columnRow: 0,
    place: {
      stock: () => [0, 0],
      waste: () => [0, 1],
      cell: (i) => [firstCell + (i % 2), i >> 1],
      foundation: (i) => [across - 2 + (i % 2), i >> 1],
      column: (i) => [firstColumn + i, 0],
    },
  };
}

/** A grid's row of piles from right to left. The waste still fans to the right, and the foundations keep their order. */
function stockOnTheRight({ across, columnRow, place }: Grid, { cells, fanned }: Counts): Grid {
  const mirrored = ([at, row]: readonly [number, number]): [number, number] => [across - 1 - at, row];
  return {
    across,
    columnRow,
    place: {
      stock: () => [across - 1, 0],
      waste: () => [across - (fanned ? 3 : 2), 0],
      cell: (i) => mirrored(place.cell(cells - 1 - i)),
      foundation: (i) => mirrored(place.foundation(3 - i)),
      column: place.column,
    },
  };
}

/**
 * Fits a game's piles into a box, on the grid that suits its shape. The waste shows its top `fanCards`.
 * On a phone that is held upright in `hand`, a game with a stock has its row of piles below the columns.
 */
export function fitTable(box: Size, piles: readonly Pile[], fanCards: number, hand?: Hand): Layout {
  const count = (wanted: Pile['kind']): number => piles.filter(({ kind }) => kind === wanted).length;
  const counts = { columns: count('column'), cells: count('cell'), stock: count('stock') > 0, fanned: fanCards > 1 };
  const margin = Math.round(Math.min(box.width * 0.008, 20));
  const top = Math.round(Math.min(Math.max(box.height * 0.022, CAPTION), 20));
  const [width, height] = [box.width - 2 * margin, box.height - top * 1.3];
  const spacing = box.width < 500 ? 1.055 : 1.1;
  // Heights in card widths.
  const longColumn = ASPECT + (LONG_COLUMN * stripFor(FULL_INDEX)) / 100;
  const cellRows = Math.ceil(counts.cells / 2);
  const widthOn = ({ across, columnRow }: Grid): number => {
    const down =
      columnRow > 0 ? longColumn + columnRow * (ASPECT + 0.2) : Math.max(longColumn, cellRows * (ASPECT + 0.1));
    return Math.min(width / across / spacing, height / down);
  };

  const [oneRow, twoRows, sides] = [gridAbove(counts, 1), gridAbove(counts, 2), gridBeside(counts)];
  const tooLow = (on: Grid): boolean => height - (on.columnRow + 1) * ASPECT * widthOn(on) < LONG_COLUMN * TIGHT_STRIP;
  const above = widthOn(twoRows) > widthOn(oneRow) * TWO_ROWS_GAIN && !tooLow(twoRows) ? twoRows : oneRow;
  const cramped = width > height * WIDE && tooLow(above);
  const beside = widthOn(sides) > widthOn(above) * (cramped ? 0.75 : BESIDE_GAIN);
  const below = hand && counts.stock && !beside && box.width < Math.min(PHONE, box.height) && !tooLow(above);
  const grid = beside ? sides : below && hand === 'right' ? stockOnTheRight(above, counts) : above;

  const cardWidth = Math.max(Math.floor(widthOn(grid)), 1);
  const card = { width: cardWidth, height: cardWidth * ASPECT };
  const pitch = Math.min(width / grid.across, cardWidth * 1.4);
  const left = (box.width - pitch * grid.across + pitch - cardWidth) / 2;
  const rowPitch = card.height + Math.max(cardWidth * (beside ? 0.12 : 0.2), CAPTION + 2);
  // Cells below the first row have no caption, so they can close up.
  const cellPitch = beside ? Math.min(rowPitch, (height - card.height) / Math.max(cellRows - 1, 1)) : rowPitch;
  const footer = below ? Math.round(grid.columnRow * rowPitch) + THUMB_MARGIN : 0;
  const topOf = (kind: Pile['kind'], row: number): number => {
    if (!below) return top + row * (kind === 'cell' ? cellPitch : rowPitch);
    return kind === 'column' ? top : box.height - THUMB_MARGIN - card.height - row * rowPitch;
  };
  const slots = new Map(
    piles.map(({ id, kind, index }) => {
      const [across, row] = grid.place[kind](index);
      return [id, { x: Math.round(left + across * pitch), y: Math.round(topOf(kind, row)) }];
    }),
  );

  const compact = cardWidth < COMPACT_BELOW;
  const index = compact ? Math.min(43, Math.round(1800 / cardWidth)) : FULL_INDEX;
  const legible = (stripFor(index) * cardWidth) / 100;
  const columnHeight = below ? box.height - top - footer : height - Math.round(grid.columnRow * rowPitch);
  const bottomMargin = below ? 0 : box.height - top - height;
  const strip = Math.max(legible, Math.min(FINGER_STRIP, cardWidth * 0.8, (columnHeight - card.height) / LONG_COLUMN));
  const fan = beside
    ? { cards: fanCards, x: 0, y: Math.floor(Math.min(strip, (height - rowPitch - card.height) / 2)) }
    : { cards: fanCards, x: Math.round(cardWidth * (compact ? 0.44 : 0.3)), y: 0 };
  return { card, pitch, slots, columnHeight, bottomMargin, footer, strip, fan, compact, index };
}

/** The top left corner of a pile. */
export function slotOf(layout: Layout, pile: PileId): Point {
  return layout.slots.get(pile) ?? { x: 0, y: 0 };
}
