import { CELL, FOUNDATION, type Board, type CardCode } from '@patience/rules/kernel';
import * as home from '../bitsets/foundations.js';
import * as moves from '../relative-move.js';
import { ROW, type ColumnTable } from './columns.js';
import type { MoveRecorder } from './expand-to-moves.js';
import type { Lookups } from './lookups.js';

const { SAFE, heightsOn } = home;
const { FREE_CELL, HOME, SPACE } = moves;
const { CHILDREN, EMPTY, LONE_END, REST, ROW_BITS, SHAPE, TOP, TOP_SET } = ROW;

/** Where a card is, if not in one of the columns, which count from 0. */
const IN_RESERVE: number = 13;
const AT_HOME: number = 14;
export const PLACES = { IN_RESERVE, AT_HOME } as const;

/** A key has a word for the foundations and half a word for each column's shape. The reserve and the columns follow. */
export const keyWords = (width: number): number => Math.max(4, (width + 3) >> 1);
export const stateWords = (width: number): number => keyWords(width) + 2 + ((width + 1) >> 1);

const sorted: Int32Array = new Int32Array(14);

/**
 * The columns and the *reserve* of a game in which single cards move. The reserve is the cards in cells and, if a
 * space takes anything, those that lie alone in a column. While there is room for one more, they can swap places
 * freely, so it does not matter which is where. These are one position, with a reserve of 9♠ and 2♣:
 *
 *     cells  9♠ -       cells  2♣ -       cells  9♠ 2♣
 *     column 2♣         column 9♠         column (space)
 *
 * Once the reserve is full they cannot swap. But they could have until its last card came, so the choice of which lie
 * in columns stays open until one is built on. A card that is left alone in a column after that has had no such
 * chance, and joins the reserve only when there is room again.
 */
export class Tableau {
  /** In any order. A column that holds a card of the reserve is `EMPTY` here. */
  readonly columns: Int32Array = new Int32Array(14);
  reserve0: number = 0;
  reserve1: number = 0;
  heights: home.Heights = 0;
  /** How many columns are `EMPTY`, and how many more cards the reserve can hold. */
  spaces: number = 0;
  room: number = 0;
  /** Set while a win is being turned into moves. */
  recorder: MoveRecorder | undefined = undefined;
  readonly width: number;
  readonly cells: number;
  /** What a space adds to the reserve's room: 1, or 0 if it takes only kings. */
  readonly spaceRoom: number;
  private readonly keyWidth: number;
  private readonly rows: Int32Array;

  constructor(
    private readonly table: ColumnTable,
    private readonly lookups: Lookups,
  ) {
    const { columns, cells, spaces } = lookups.tables.rules;
    this.rows = table.rows;
    this.width = columns.length;
    this.keyWidth = keyWords(this.width);
    this.cells = cells;
    this.spaceRoom = spaces === 'anything' ? 1 : 0;
  }

  load(board: Board): void {
    this.reserve0 = this.reserve1 = this.spaces = 0;
    this.heights = heightsOn(board);
    for (let at = 0; at < this.width; at++) {
      let column = EMPTY;
      for (let index = 0; index < board.height[at]; index++) {
        column = this.table.deal(column, board.cards[(at << 6) | index]);
      }
      if ((this.columns[at] = column) === EMPTY) this.spaces++;
    }
    this.room = this.cells + this.spaces * this.spaceRoom;
    for (let cell = CELL; cell < FOUNDATION; cell++) if (board.height[cell] > 0) this.toggle(board.top[cell], -1);
  }

  copy(other: Tableau): void {
    const { columns } = this;
    const source = other.columns;
    for (let at = 0; at < this.width; at++) columns[at] = source[at];
    this.reserve0 = other.reserve0;
    this.reserve1 = other.reserve1;
    this.heights = other.heights;
    this.spaces = other.spaces;
    this.room = other.room;
  }

  /** Sorts the columns, so that their order plays no part, and packs the key and then the position. */
  pack(state: Int32Array): void {
    const { columns, rows, width, keyWidth } = this;
    for (let next = 0; next < width; next++) {
      const column = columns[next];
      const both = (rows[column + SHAPE] << (16 - ROW_BITS)) | (column >> ROW_BITS);
      let at = next;
      for (; at > 0 && sorted[at - 1] > both; at--) sorted[at] = sorted[at - 1];
      sorted[at] = both;
    }
    sorted[width] = 0;
    for (let at = 0; at < width; at += 2) {
      const one = sorted[at];
      const other = sorted[at + 1];
      state[1 + (at >> 1)] = (one >>> 16) | ((other >>> 16) << 16);
      state[keyWidth + 2 + (at >> 1)] = (one & 0xffff) | ((other & 0xffff) << 16);
    }
    state[0] = this.heights | (this.room << 16) | (this.spaces << 24);
    state[keyWidth] = this.reserve0;
    state[keyWidth + 1] = this.reserve1;
  }

  unpack(state: Int32Array): void {
    const { columns, width, keyWidth } = this;
    this.heights = state[0] & 0xffff;
    this.room = (state[0] >> 16) & 255;
    this.spaces = state[0] >> 24;
    this.reserve0 = state[keyWidth];
    this.reserve1 = state[keyWidth + 1];
    for (let at = 0; at < width; at += 2) {
      columns[at] = (state[keyWidth + 2 + (at >> 1)] & 0xffff) << ROW_BITS;
      columns[at + 1] = (state[keyWidth + 2 + (at >> 1)] >>> 16) << ROW_BITS;
    }
  }

  /** Puts a column's cards in the reserve until this one is on top or, for `NO_CARD`, until none is left. */
  dig(at: number, card: CardCode): void {
    const { columns, rows } = this;
    for (let top; (top = rows[columns[at] + TOP]) !== card;) this.reserve(top, at);
  }

  reserve(card: CardCode, from: number): void {
    this.lift(card, from);
    this.toggle(card, -1);
    this.recorder?.record(card, FREE_CELL, this.room);
  }

  build(card: CardCode, from: number, to: number): void {
    const parent = this.columns[to];
    this.lift(card, from);
    this.columns[to] = this.table.build(parent, card);
    this.recorder?.record(card, this.rows[parent + TOP], this.room);
  }

  sendHome(card: CardCode, from: number): void {
    this.lift(card, from);
    this.heights += 1 << ((card & 3) << 2);
    this.recorder?.record(card, HOME, this.room);
  }

  /** Starts a column with a card, and returns which. */
  startColumn(card: CardCode, from: number): number {
    this.lift(card, from);
    let to = 0;
    while (this.columns[to] !== EMPTY) to++;
    this.columns[to] = (card + 1) << ROW_BITS;
    this.spaces--;
    this.room -= this.spaceRoom;
    this.recorder?.record(card, SPACE, this.room);
    return to;
  }

  isInReserve(card: CardCode): boolean {
    return ((card < 32 ? this.reserve0 : this.reserve1) & (1 << card)) !== 0;
  }

  /** Makes the moves that lose nothing: safe cards go home, the reserve builds on columns, and lone cards join it. */
  normalise(): void {
    const { columns, rows, width } = this;
    const { foundations } = this.lookups;
    for (;;) {
      const row = foundations.rowFor(this.heights) + SAFE;
      const safe0 = foundations.rows[row];
      const safe1 = foundations.rows[row + 1];
      const { reserve0, reserve1 } = this;
      if (((safe0 & reserve0) | (safe1 & reserve1)) !== 0) {
        this.sendHome(highest(safe0 & reserve0, safe1 & reserve1), IN_RESERVE);
        continue;
      }
      let at = 0;
      let column = EMPTY;
      let lone = -1;
      for (; at < width; at++) {
        column = columns[at];
        const going = (rows[column + TOP_SET] & safe0) | (rows[column + TOP_SET + 1] & safe1);
        if ((going | (rows[column + CHILDREN] & reserve0) | (rows[column + CHILDREN + 1] & reserve1)) !== 0) break;
        if ((column - 1) >>> 0 < LONE_END - 1) lone = at;
      }
      if (at === width) {
        // With no cells, the whole reserve is in columns anyway.
        if (lone < 0 || this.spaceRoom === 0 || (this.room === 0 && this.cells > 0)) return;
        this.reserve(rows[columns[lone] + TOP], lone);
      } else if (((rows[column + TOP_SET] & safe0) | (rows[column + TOP_SET + 1] & safe1)) !== 0) {
        this.sendHome(rows[column + TOP], at);
      } else {
        this.build(highest(rows[column + CHILDREN] & reserve0, rows[column + CHILDREN + 1] & reserve1), IN_RESERVE, at);
      }
    }
  }

  private lift(card: CardCode, from: number): void {
    if (from === IN_RESERVE) this.toggle(card, 1);
    else if (from === AT_HOME) this.heights -= 1 << ((card & 3) << 2);
    else if ((this.columns[from] = this.rows[this.columns[from] + REST]) === EMPTY) {
      this.spaces++;
      this.room += this.spaceRoom;
    }
  }

  private toggle(card: CardCode, freed: number): void {
    const second = -(card >> 5);
    this.reserve0 ^= (1 << card) & ~second;
    this.reserve1 ^= (1 << card) & second;
    this.room += freed;
  }
}

function highest(cards0: number, cards1: number): CardCode {
  return cards1 === 0 ? 31 - Math.clz32(cards0) : 63 - Math.clz32(cards1);
}
