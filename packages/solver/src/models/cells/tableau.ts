import { CELL, FOUNDATION, type Board, type CardCode } from '@patience/rules/kernel';
import { heightsOn, type Heights } from '../bitsets/foundations.js';
import type { CardCosts } from './ordering.js';

const NO_CARD: CardCode = 52;

/** Where a card is, if not in a column. */
const IN_CELL: number = 13;
const AT_HOME: number = 14;
const IN_HAND: number = 15;
export const PLACES = { IN_CELL, AT_HOME } as const;

/** A packed state gives each card three bits: one of these, or `ON_PARENT` plus the parent's suit. */
const AS_DEALT: number = 0;
const ON_TABLE: number = 1;
const CELL_CODE: number = 2;
const ON_PARENT: number = 4;

/** Ten cards to a word. The last word has two, and then the foundations. */
export const WIDTH: number = 6;
const WORD: Uint8Array = Uint8Array.from({ length: NO_CARD }, (_, card) => card / 10);
const SHIFT: Uint8Array = Uint8Array.from({ length: NO_CARD }, (_, card) => 3 * (card % 10));
const HASH: Int32Array = Int32Array.from({ length: NO_CARD }, (_, card) => Math.imul((card + 1) ** 3, 0x9e3779b1));

/**
 * The columns and cells of a game in which single cards move, with its packed state and its cost kept up to date.
 * The packed state says what each card lies on, so the order of the columns and of the cells plays no part.
 */
export class Tableau {
  readonly state: Int32Array = new Int32Array(WIDTH);
  /** Each column's top card, or `NO_CARD`. */
  readonly top: Uint8Array = new Uint8Array(IN_HAND + 1);
  /** Each card's column, `IN_CELL` or `AT_HOME`; and in a column, the card under it and how many are under it. */
  readonly place: Uint8Array = new Uint8Array(NO_CARD);
  readonly under: Uint8Array = new Uint8Array(NO_CARD);
  readonly index: Int8Array = new Int8Array(NO_CARD + 1).fill(-1);
  /** The cards in cells, as bits: the first 32 cards, and the rest. */
  cells0: number = 0;
  cells1: number = 0;
  freeCells: number = 0;
  spaces: number = 0;
  heights: Heights = 0;
  width: number = 0;
  /** The sum of what the cards cost. */
  cost: number = 0;
  /** A hash of the cards that still lie as dealt, on a card that would not take them back. */
  undug: number = 0;
  private fits: Uint8Array = new Uint8Array(0);
  private readonly dealtOn: Uint8Array = new Uint8Array(NO_CARD);
  /** The cards that `unpack` has picked up. */
  private readonly hand: Uint8Array = new Uint8Array(NO_CARD);
  private handSize: number = 0;

  constructor(readonly costs: CardCosts) {}

  load(board: Board): void {
    this.spaces = this.width = board.columns;
    this.freeCells = board.rules.cells;
    this.fits = board.tables.fits;
    this.cells0 = this.cells1 = this.cost = this.undug = 0;
    this.state.fill(0);
    this.top.fill(NO_CARD);
    this.place.fill(AT_HOME);
    this.setHeights(heightsOn(board));
    for (let cell = CELL; cell < FOUNDATION; cell++) if (board.height[cell] > 0) this.put(board.top[cell], IN_CELL);
    for (let column = 0; column < board.columns; column++) {
      for (let index = 0; index < board.height[column]; index++) {
        const card = board.cards[(column << 6) | index];
        this.dealtOn[card] = this.top[column];
        this.put(card, column);
      }
    }
  }

  /** Lays the cards out as a packed state says. It picks up only those that differ, and whatever lies on them. */
  unpack(target: Int32Array): void {
    const { state, hand } = this;
    const heights = target[5] >> 6;
    this.handSize = 0;
    for (let suit = 0; suit < 4; suit++) {
      const [now, wanted] = [(this.heights >> (suit << 2)) & 15, (heights >> (suit << 2)) & 15];
      for (let rank = Math.min(now, wanted); rank < Math.max(now, wanted); rank++) this.pickUp((rank << 2) | suit);
    }
    for (let word = 0; word < WIDTH; word++) {
      for (let differs = (state[word] ^ target[word]) & (word < 5 ? -1 : 63); differs !== 0; differs &= differs - 1) {
        this.pickUp(word * 10 + (((31 - Math.clz32(differs & -differs)) / 3) | 0));
      }
    }
    for (let at = 0; at < this.handSize; at++) this.putDown(hand[at], target);
  }

  isOnTop(card: CardCode): boolean {
    return this.top[this.place[card]] === card;
  }

  /** How many cards lie on a card that is in a column. */
  depth(card: CardCode): number {
    return this.index[this.top[this.place[card]]] - this.index[card];
  }

  /** Moves a top card, whatever the rules say. Returns where it was. */
  move(card: CardCode, to: number): number {
    const from = this.lift(card);
    this.put(card, to);
    return from;
  }

  private pickUp(card: CardCode): void {
    const { place } = this;
    for (const from = place[card]; place[card] !== IN_HAND;) {
      const next = from < IN_CELL ? this.top[from] : card;
      this.lift(next);
      place[next] = IN_HAND;
      this.hand[this.handSize++] = next;
    }
  }

  private putDown(card: CardCode, target: Int32Array): void {
    if (this.place[card] !== IN_HAND) return;
    const code = (target[WORD[card]] >> SHIFT[card]) & 7;
    if (card >> 2 < ((target[5] >> (6 + ((card & 3) << 2))) & 15)) return this.put(card, AT_HOME);
    if (code === CELL_CODE) return this.put(card, IN_CELL);
    if (code === ON_TABLE) return this.put(card, this.firstSpace());
    const under = code === AS_DEALT ? this.dealtOn[card] : (card & ~3) + code;
    this.putDown(under, target);
    this.put(card, this.place[under]);
  }

  firstSpace(): number {
    let column = 0;
    while (this.top[column] !== NO_CARD) column++;
    return column;
  }

  private lift(card: CardCode): number {
    const from = this.place[card];
    if (from === AT_HOME) this.setHeights(this.heights - (1 << ((card & 3) << 2)));
    else {
      this.cost -= this.costs.of[card];
      if (from === IN_CELL) this.toggleCell(card, 1);
      else if ((this.top[from] = this.under[card]) === NO_CARD) this.spaces++;
      else if (this.fits[(card << 6) | this.under[card]] === 0) this.undug ^= HASH[card];
    }
    return from;
  }

  private put(card: CardCode, to: number): void {
    let code = AS_DEALT;
    this.place[card] = to;
    if (to === AT_HOME) this.setHeights(this.heights + (1 << ((card & 3) << 2)));
    else if (to === IN_CELL) {
      this.toggleCell(card, -1);
      this.cost += this.costs.of[card] = this.costs.inCell[card];
      code = CELL_CODE;
    } else {
      const under = (this.under[card] = this.top[to]);
      this.top[to] = card;
      this.index[card] = this.index[under] + 1;
      this.cost += this.costs.lay(card, under);
      if (under === NO_CARD) this.spaces--;
      code = under === NO_CARD ? ON_TABLE : this.fits[(card << 6) | under] ? ON_PARENT | (under & 3) : AS_DEALT;
      if (code === AS_DEALT) this.undug ^= HASH[card];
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
