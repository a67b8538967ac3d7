import { FOUNDATION, NO_CARD, STOCK, WASTE, rankAt, suitAt, type Board, type CardCode } from '@patience/rules/kernel';
import { talonOf } from '../talon.js';

/** What a card's byte holds when the card lies on no other. */
const ON_TABLE: number = NO_CARD;
const IN_WASTE: number = 53;
const IN_STOCK: number = 54;
const IN_CELL: number = 55;
const AT_HOME: number = 56;
const FACE_DOWN: number = 64;

/** A byte for each card, and a word for the redeals that have been made. */
export const WIDTH: number = NO_CARD / 4 + 1;

/** A board as one byte for each card: what it lies on. The order of the columns and cells never matters. */
export class Packing {
  readonly words: Int32Array = new Int32Array(WIDTH);
  private readonly bytes: Uint8Array = new Uint8Array(this.words.buffer);
  private readonly above: Uint8Array = new Uint8Array(NO_CARD);
  /** These cards never change order, so a byte need only say which of the two piles holds one. */
  private readonly talon: readonly CardCode[];

  constructor(private readonly board: Board) {
    this.talon = talonOf(board);
  }

  /** Packs where each card lies, but not which are face down. */
  packLayout(): Int32Array {
    const { bytes, board } = this;
    for (let card = 0; card < NO_CARD; card++) {
      const pile = board.pile[card];
      const index = board.index[card];
      if (pile < WASTE) bytes[card] = index > 0 ? board.cards[(pile << 6) + index - 1] : ON_TABLE;
      else
        bytes[card] = pile === FOUNDATION ? AT_HOME : pile === WASTE ? IN_WASTE : pile === STOCK ? IN_STOCK : IN_CELL;
    }
    // With no limit, it only matters whether there has been one: the player then knows the stock.
    this.words[WIDTH - 1] = board.rules.redeals === 'unlimited' ? Math.min(board.redeals, 1) : board.redeals;
    return this.words;
  }

  pack(): Int32Array {
    const { cards, columns, faceDown } = this.board;
    this.packLayout();
    for (let column = 0; column < columns; column++) {
      for (let index = 0; index < faceDown[column]; index++) this.bytes[cards[(column << 6) | index]] |= FACE_DOWN;
    }
    return this.words;
  }

  unpack(): void {
    const { bytes, board, above, talon } = this;
    board.clear();
    board.foundations.fill(0);
    board.redeals = this.words[WIDTH - 1];
    above.fill(NO_CARD);
    for (let card = 0; card < NO_CARD; card++) {
      const under = bytes[card] & ~FACE_DOWN;
      if (under < NO_CARD) above[under] = card;
      else if (under === AT_HOME) board.foundations[suitAt(card)] = rankAt(card);
      else if (under === IN_CELL) board.put(card, board.freeCell());
    }
    for (let bottom = 0, column = 0; bottom < NO_CARD; bottom++) {
      if ((bytes[bottom] & ~FACE_DOWN) !== ON_TABLE) continue;
      for (let card = bottom; card !== NO_CARD; card = above[card]) {
        board.put(card, column);
        if (bytes[card] & FACE_DOWN) board.faceDown[column]++;
      }
      column++;
    }
    for (let at = 0; at < talon.length; at++) if (bytes[talon[at]] === IN_WASTE) board.put(talon[at], WASTE);
    for (let at = talon.length; at-- > 0;) if (bytes[talon[at]] === IN_STOCK) board.put(talon[at], STOCK);
  }
}

/** Makes a key that boards share if they differ only in the order of their columns and cells. */
export const layoutOf = (board: Board): string => new Packing(board).packLayout().join();
