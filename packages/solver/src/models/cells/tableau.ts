import { CELL, FOUNDATION, NO_CARD, type Board, type CardCode } from '@patience/rules/kernel';
import { heightsOn, type Heights } from '../bitsets/foundations.js';
import { CardCosts, type Weights } from './ordering.js';

/** Where a card is, if not in a column. */
export const IN_CELL: number = 13;
export const AT_HOME: number = 14;

/** A packed state gives each card three bits: one of these, or `ON_PARENT` plus the parent's suit. */
const AS_DEALT: number = 0;
const ON_TABLE: number = 1;
const CELL_CODE: number = 2;
const ON_PARENT: number = 4;

/** Ten cards to a word. The last word has two, and then the foundations. */
export const WIDTH: number = 6;
const WORD: Uint8Array = Uint8Array.from({ length: NO_CARD }, (_, card) => card / 10);
const SHIFT: Uint8Array = Uint8Array.from({ length: NO_CARD }, (_, card) => 3 * (card % 10));

/**
 * The columns and cells of a game in which single cards move, with its packed state and its cost kept up to date.
 * The packed state says what each card lies on, so the order of the columns and of the cells plays no part.
 */
export class Tableau {
  readonly state: Int32Array = new Int32Array(WIDTH);
  /** At `column << 6 | index`, from the bottom card up. */
  readonly cards: Uint8Array = new Uint8Array(IN_CELL << 6);
  readonly height: Uint8Array = new Uint8Array(IN_CELL);
  /** Each card's column, `IN_CELL` or `AT_HOME`, and its index in that column. */
  readonly column: Uint8Array = new Uint8Array(NO_CARD);
  readonly index: Uint8Array = new Uint8Array(NO_CARD);
  /** The cards in cells, as bits: the first 32 cards, and the rest. */
  cells0: number = 0;
  cells1: number = 0;
  freeCells: number = 0;
  spaces: number = 0;
  heights: Heights = 0;
  /** The sum of what the cards in the columns cost. */
  cost: number = 0;
  readonly costs: CardCosts = new CardCosts();
  width: number = 0;
  private cellCount: number = 0;
  private fits: Uint8Array = new Uint8Array(0);
  /** What each card lay on at the start, and scratch space for the card on each. */
  private readonly dealtOn: Uint8Array = new Uint8Array(NO_CARD);
  private readonly above: Uint8Array = new Uint8Array(NO_CARD);
  private readonly bottoms: Uint8Array = new Uint8Array(IN_CELL);

  load(board: Board, weights: Weights): void {
    this.width = board.columns;
    this.cellCount = board.rules.cells;
    this.fits = board.tables.fits;
    this.costs.use(weights, this.fits);
    this.state.fill(0);
    this.clear(heightsOn(board));
    for (let card = 0; card < NO_CARD; card++)
      if (board.pile[card] >= CELL && board.pile[card] < FOUNDATION) this.put(card, IN_CELL);
    for (let column = 0; column < board.columns; column++) {
      for (let at = column << 6, under = NO_CARD; (at & 63) < board.height[column]; under = board.cards[at++]) {
        this.dealtOn[board.cards[at]] = under;
        this.put(board.cards[at], column);
      }
    }
  }

  /** Lays the cards out as `state` says. */
  unpack(): void {
    const { state, above, bottoms } = this;
    this.clear(state[5] >> 6);
    above.fill(NO_CARD);
    let used = 0;
    for (let card = 0; card < NO_CARD; card++) {
      if (card >> 2 < ((this.heights >> ((card & 3) << 2)) & 15)) continue;
      const code = (state[WORD[card]] >> SHIFT[card]) & 7;
      if (code === CELL_CODE) this.put(card, IN_CELL);
      else if (code === ON_TABLE) bottoms[used++] = card;
      else above[code === AS_DEALT ? this.dealtOn[card] : (card & ~3) + code] = card;
    }
    for (let column = 0; column < used; column++) {
      for (let card = bottoms[column]; card !== NO_CARD; card = above[card]) this.put(card, column);
    }
  }

  /** How many cards lie on a card that is in a column. */
  depth(card: CardCode): number {
    return this.height[this.column[card]] - 1 - this.index[card];
  }

  /** Moves a top card, whatever the rules say. Returns where it was. */
  move(card: CardCode, to: number): number {
    const from = this.column[card];
    if (from === AT_HOME) this.setHeights(this.heights - (1 << ((card & 3) << 2)));
    else if (from === IN_CELL) this.toggleCell(card, 1);
    else {
      this.cost -= this.costs.of[card];
      if (--this.height[from] === 0) this.spaces++;
    }
    this.put(card, to);
    return from;
  }

  private clear(heights: Heights): void {
    this.height.fill(0);
    this.column.fill(AT_HOME);
    this.cells0 = this.cells1 = this.cost = 0;
    this.freeCells = this.cellCount;
    this.spaces = this.width;
    this.setHeights(heights);
  }

  private put(card: CardCode, to: number): void {
    let code = AS_DEALT;
    this.column[card] = to;
    if (to === AT_HOME) this.setHeights(this.heights + (1 << ((card & 3) << 2)));
    else if (to === IN_CELL) {
      this.toggleCell(card, -1);
      code = CELL_CODE;
    } else {
      const index = (this.index[card] = this.height[to]++);
      const under = index === 0 ? NO_CARD : this.cards[(to << 6) + index - 1];
      this.cards[(to << 6) | index] = card;
      this.cost += this.costs.place(card, under);
      if (index === 0) this.spaces--;
      code = index === 0 ? ON_TABLE : this.fits[(card << 6) | under] ? ON_PARENT | (under & 3) : AS_DEALT;
    }
    this.state[WORD[card]] = (this.state[WORD[card]] & ~(7 << SHIFT[card])) | (code << SHIFT[card]);
  }

  private toggleCell(card: CardCode, freed: number): void {
    if (card < 32) this.cells0 ^= 1 << card;
    else this.cells1 ^= 1 << card;
    this.freeCells += freed;
  }

  private setHeights(heights: Heights): void {
    this.heights = heights;
    this.state[5] = (this.state[5] & 63) | (heights << 6);
  }
}
