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
  /** On an upright phone, the height into which short columns spread out further. Elsewhere it is 0. */
  readonly spreadHeight: number;
  /** From one row of a picture to the next. */
  readonly rowStep: number;
  /** From the stock to the button that draws, in a game where a tap on the stock's own card may pair it. */
  readonly drawButton: Point | undefined;
  /** How many of the waste's top cards show, and the step from each to the next. */
  readonly fan: Point & { readonly cards: number };
  /** Whether the foundation shows both cards of the last pair. */
  readonly showsPair: boolean;
  readonly compact: boolean;
  /** The height of a card's rank and suit, in hundredths of its width. */
  readonly index: number;
}

/** Cards are as large as lets a column of this many covered cards show whole indexes. */
const LONG_COLUMN: number = 11;
/** What shows of a card in a picture's covered rows, in card widths. */
const LEAST_ROW_STEP: number = 0.45;
const MOST_ROW_STEP: number = 0.85;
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
/** The share of its room that a column spreads into. The rest is left for a page's messages. */
const SPREAD: number = 0.75;
/** The felt between piles at the bottom and the table's edge, where a page may have buttons. In pixels. */
const THUMB_MARGIN: number = 12;

/** One way to arrange the piles, on a grid whose unit is a column across and a card down. */
interface Grid {
  readonly across: number;
  /** The row in which the columns start. */
  readonly columnRow: number;
  /** Where each pile of a kind lies. A picture's places use `column`, with a fractional index. */
  readonly place: Readonly<
    Record<Exclude<Pile['kind'], 'place'>, (index: number) => readonly [across: number, row: number]>
  >;
}

/** How many piles of each kind there are, and the room that some need beside them, in columns. */
interface Counts {
  /** The columns, and the width of a picture in columns. */
  readonly columns: number;
  readonly cells: number;
  readonly foundations: number;
  readonly stock: number;
  readonly waste: number;
  readonly drawButton: number;
  readonly wasteFan: number;
  readonly pairFan: number;
}

/** Stock, waste, cells and foundations in a row above the columns; or the cells in a second row of their own. */
function gridAbove(counts: Counts, rows: 1 | 2): Grid {
  const { columns, cells, stock, drawButton } = counts;
  const foundations = counts.foundations + counts.pairFan;
  const firstCell = stock + drawButton + counts.waste + counts.wasteFan;
  const leftOfFoundations = firstCell + (rows === 1 && cells > 0 ? cells + CELL_GAP : 0);
  const across = Math.max(columns, cells, leftOfFoundations + foundations);
  const centred = (count: number): number => (across - count) / 2;
  return {
    across,
    columnRow: rows,
    place: {
      stock: () => [0, 0],
      waste: () => [stock + drawButton, 0],
      cell: (i) => (rows === 1 ? [firstCell + i, 0] : [centred(cells) + i, 1]),
      foundation: (i) => [(leftOfFoundations > 0 ? across - foundations : centred(foundations)) + i, 0],
      column: (i) => [centred(columns) + i, rows],
    },
  };
}

/** Stock, waste and cells to the left of the columns, and foundations to the right. Cells and foundations go in pairs. */
function gridBeside({ columns, cells, foundations, stock, waste, drawButton }: Counts): Grid {
  const firstCell = Math.max(stock, waste);
  const [left, right] = [firstCell + Math.min(cells, 2), Math.min(foundations, 2)];
  const firstColumn = left > 0 ? left + SIDE_GAP : 0;
  const across = firstColumn + columns + (right > 0 ? SIDE_GAP : 0) + right;
  return {
    across,
    columnRow: 0,
    place: {
      stock: () => [0, 0],
      waste: () => [0, stock + drawButton / 2],
      cell: (i) => [firstCell + (i % 2), i >> 1],
      foundation: (i) => [across - right + (i % 2), i >> 1],
      column: (i) => [firstColumn + i, 0],
    },
  };
}

/** A grid's row of piles from right to left. Piles still fan to the right, and the foundations keep their order. */
function stockOnTheRight({ across, columnRow, place }: Grid, { cells, foundations, wasteFan, pairFan }: Counts): Grid {
  const mirrored = ([at, row]: readonly [number, number], fan = 0): [number, number] => [across - 1 - at - fan, row];
  return {
    across,
    columnRow,
    place: {
      stock: () => [across - 1, 0],
      waste: () => mirrored(place.waste(0), wasteFan),
      cell: (i) => mirrored(place.cell(cells - 1 - i)),
      foundation: (i) => mirrored(place.foundation(foundations - 1 - i), pairFan),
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
  const extent = (axis: 0 | 1): number => Math.max(0, ...piles.map(({ at }) => (at ? at[axis] + 1 : 0)));
  const [columns, pictureWidth, pictureRows] = [count('column'), extent(0), extent(1)];
  const pairs = piles.some((pile) => pile.pairs);
  const counts: Counts = {
    columns: columns + pictureWidth,
    cells: count('cell'),
    foundations: count('foundation'),
    stock: count('stock'),
    waste: count('waste'),
    drawButton: pairs ? count('stock') * count('waste') : 0,
    wasteFan: fanCards > 1 ? count('waste') : 0,
    pairFan: Number(pairs && count('foundation') === 1),
  };
  const margin = Math.round(Math.min(box.width * 0.008, 20));
  const top = Math.round(Math.min(Math.max(box.height * 0.022, CAPTION), 20));
  const [width, height] = [box.width - 2 * margin, box.height - top * 1.3];
  const spacing = box.width < 500 ? 1.055 : 1.1;
  // Heights in card widths.
  const strips = columns > 0 ? (LONG_COLUMN * stripFor(FULL_INDEX)) / 100 : 0;
  const longColumn = ASPECT + Math.max(strips, (pictureRows - 1) * LEAST_ROW_STEP);
  const sideRows = Math.ceil(Math.max(counts.cells, counts.foundations) / 2);
  const sideHeight = Math.max(
    sideRows * (ASPECT + 0.1),
    (counts.stock + counts.waste + counts.drawButton / 2) * (ASPECT + 0.2),
  );
  const widthOn = ({ across, columnRow }: Grid): number => {
    const down = columnRow > 0 ? longColumn + columnRow * (ASPECT + 0.2) : Math.max(longColumn, sideHeight);
    return Math.min(width / across / spacing, height / down);
  };

  const [oneRow, twoRows, sides] = [gridAbove(counts, 1), gridAbove(counts, 2), gridBeside(counts)];
  const tooLow = (on: Grid): boolean =>
    columns > 0 && height - (on.columnRow + 1) * ASPECT * widthOn(on) < LONG_COLUMN * TIGHT_STRIP;
  const above = widthOn(twoRows) > widthOn(oneRow) * TWO_ROWS_GAIN && !tooLow(twoRows) ? twoRows : oneRow;
  const cramped = width > height * WIDE && tooLow(above);
  const beside = widthOn(sides) > widthOn(above) * (cramped ? 0.75 : columns > 0 ? BESIDE_GAIN : 1);
  const upright = box.width < Math.min(PHONE, box.height);
  const below = hand && counts.stock > 0 && !beside && upright && !tooLow(above);
  const grid = beside ? sides : below && hand === 'right' ? stockOnTheRight(above, counts) : above;

  const cardWidth = Math.max(Math.floor(widthOn(grid)), 1);
  const card = { width: cardWidth, height: cardWidth * ASPECT };
  const pitch = Math.min(width / grid.across, cardWidth * 1.4);
  const left = (box.width - pitch * grid.across + pitch - cardWidth) / 2;
  const rowPitch = card.height + Math.max(cardWidth * (beside ? 0.12 : 0.2), CAPTION + 2);
  // Cells and foundations below the first row have no caption, so they can close up.
  const sidePitch = beside ? Math.min(rowPitch, (height - card.height) / Math.max(sideRows - 1, 1)) : rowPitch;
  const footer = below ? Math.round(grid.columnRow * rowPitch) + THUMB_MARGIN : 0;
  const columnHeight = below ? box.height - top - footer : height - Math.round(grid.columnRow * rowPitch);
  const spare = columnHeight - card.height;
  const rowStep = Math.floor(Math.min(cardWidth * MOST_ROW_STEP, spare / Math.max(pictureRows - 1, 1)));
  // A picture is centred, unless that would take it far from the stock and the waste.
  const slack = spare - (pictureRows - 1) * rowStep;
  const pictureGap = Math.min(slack / 2, card.height * 1.5);
  const pictureTop = below ? slack - pictureGap : pictureGap;
  const closesUp = (kind: Pile['kind']): boolean =>
    kind === 'cell' || (kind === 'foundation' && counts.foundations > 4);
  const topOf = (kind: Pile['kind'], row: number): number => {
    if (!below) return top + row * (closesUp(kind) ? sidePitch : rowPitch);
    return kind === 'column' ? top : box.height - THUMB_MARGIN - card.height - row * rowPitch;
  };
  const cornerOf = ({ kind: given, index, at }: Pick<Pile, 'kind' | 'index' | 'at'>): Point => {
    const kind = given === 'place' ? 'column' : given;
    const [across, row] = grid.place[kind](at ? columns + at[0] : index);
    const down = at ? pictureTop + at[1] * rowStep : 0;
    return { x: Math.round(left + across * pitch), y: Math.round(topOf(kind, row) + down) };
  };
  const slots = new Map(piles.map((pile) => [pile.id, cornerOf(pile)]));
  const [stock, waste] = (['stock', 'waste'] as const).map((kind) => cornerOf({ kind, index: 0 }));
  const drawButton = counts.drawButton
    ? { x: (waste.x - stock.x) / 2, y: beside ? (waste.y - stock.y - CAPTION) / 2 : 0 }
    : undefined;

  const compact = cardWidth < COMPACT_BELOW;
  const index = compact ? Math.min(43, Math.round(1800 / cardWidth)) : FULL_INDEX;
  const legible = (stripFor(index) * cardWidth) / 100;
  const bottomMargin = below ? 0 : box.height - top - height;
  const strip = Math.max(legible, Math.min(FINGER_STRIP, cardWidth * 0.8, spare / LONG_COLUMN));
  const fan = beside
    ? { cards: fanCards, x: 0, y: Math.floor(Math.min(strip, (height - rowPitch - card.height) / 2)) }
    : { cards: fanCards, x: Math.round(cardWidth * (compact ? 0.44 : 0.3)), y: 0 };
  const showsPair = counts.pairFan > 0;
  return {
    card,
    pitch,
    slots,
    columnHeight,
    bottomMargin,
    footer,
    strip,
    spreadHeight: upright ? columnHeight * SPREAD : 0,
    rowStep,
    drawButton,
    fan,
    showsPair,
    compact,
    index,
  };
}

/** How many of a squared pile's top cards show. */
export function fannedIn({ kind }: Pile, layout: Layout): number {
  return kind === 'waste' ? layout.fan.cards : kind === 'foundation' && layout.showsPair ? 2 : 1;
}

/** The top left corner of a pile. */
export function slotOf(layout: Layout, pile: PileId): Point {
  return layout.slots.get(pile) ?? { x: 0, y: 0 };
}
