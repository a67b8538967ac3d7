import { STOCK, WASTE, type Board } from '@patience/rules/kernel';
import { bitOf, type CardBit } from '../../models/bitsets/card-sets.js';
import { heightsOn } from '../../models/bitsets/foundations.js';
import { RunTableau } from '../../models/movable-runs/tableau.js';

/** The waste from its top card down, as a linked list that states share. */
export interface Waste {
  readonly card: CardBit;
  readonly below: Waste | null;
  readonly height: number;
}

/** A head, and how many face-down cards lie under it. */
export interface Cover {
  readonly card: CardBit;
  readonly hidden: number;
}

/** The solver's tableau, with only what a player knows of the other cards. Each step makes a new state. */
export class VisibleState extends RunTableau {
  waste: Waste | null = null;
  covers: readonly Cover[] = [];
  stock: number = 0;
  /** How many face-down cards lie in the column whose top one is about to turn up. With 0, the next card is drawn. */
  turning: number = 0;

  /** The board's face-up cards must form a run in each column. */
  static of(board: Board): VisibleState {
    const cardAt = (pile: number, index: number): CardBit => bitOf(board.cards[(pile << 6) | index]);
    let state = new VisibleState();
    for (let index = 0; index < board.height[WASTE]; index++) state = state.seeing(cardAt(WASTE, index));
    for (let column = 0; column < board.columns; column++) {
      const hidden = board.faceDown[column];
      if (board.height[column] === 0) state.open++;
      else state.turnUp(cardAt(column, hidden), hidden);
      for (let index = hidden + 1; index < board.height[column]; index++) state.place(cardAt(column, index));
    }
    state.heights = heightsOn(board);
    state.stock = board.height[STOCK];
    return state;
  }

  /** After a card goes home, or the waste's top card or a head finds a place in the columns. */
  moving(card: CardBit, home: boolean): VisibleState {
    const next = this.copy();
    if (card === this.waste?.card) next.waste = this.waste.below;
    if (!(home ? next.sendHome(card) : next.place(card))) return next;
    next.covers = this.covers.filter((cover) => cover.card !== card);
    next.turning = this.covers.find((cover) => cover.card === card)?.hidden ?? 0;
    return next;
  }

  /** After the card that is about to be seen turns out to be this one. */
  seeing(card: CardBit): VisibleState {
    const next = this.copy();
    if (this.turning > 0) next.turnUp(card, this.turning - 1);
    else {
      next.waste = { card, below: this.waste, height: (this.waste?.height ?? 0) + 1 };
      next.stock--;
    }
    return next;
  }

  /** Two states that share a hash could only make a hint worse. */
  hash(): number {
    let piles = this.heights * 8 + this.turning;
    for (let pile = this.waste; pile; pile = pile.below)
      piles = Math.imul(piles ^ pile.card, 0x9e3779b1) ^ (piles >>> 15);
    for (const { card, hidden } of this.covers) piles ^= Math.imul(card + hidden * 64, 0x85ebca6b);
    return piles * 2 ** 21 + ((Math.imul(this.showing(0), 0x9e3779b1) ^ Math.imul(this.showing(1), 0xc2b2ae35)) >>> 11);
  }

  private turnUp(card: CardBit, hidden: number): void {
    this.uncover(card, hidden === 0);
    if (hidden > 0) this.covers = [...this.covers, { card, hidden }];
  }

  private copy(): VisibleState {
    const next = new VisibleState();
    next.loose0 = this.loose0;
    next.loose1 = this.loose1;
    next.heads0 = this.heads0;
    next.heads1 = this.heads1;
    next.heights = this.heights;
    next.open = this.open;
    next.waste = this.waste;
    next.covers = this.covers;
    next.stock = this.stock;
    return next;
  }
}
