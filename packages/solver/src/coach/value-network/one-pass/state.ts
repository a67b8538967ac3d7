import { STOCK, WASTE, type Board } from '@patience/rules/kernel';
import { bitOf, type CardBit } from '../../../models/builders/bitsets/card-sets.js';
import { VisibleState } from '../visible-state.js';

/** The waste from its top card down, as a linked list that states share. */
export interface Waste {
  readonly card: CardBit;
  readonly below: Waste | null;
  readonly height: number;
}

const onWaste = (card: CardBit, below: Waste | null): Waste => ({ card, below, height: (below?.height ?? 0) + 1 });

/** A game whose spaces take anything, and whose stock is unseen, and drawn once, card by card. Unless a card is `turning`, the next one seen is drawn. */
export class OnePassState extends VisibleState {
  waste: Waste | null = null;
  stock: number = 0;

  static of(board: Board): OnePassState {
    const state = new OnePassState();
    state.loadColumns(board);
    for (let index = 0; index < board.height[WASTE]; index++)
      state.waste = onWaste(bitOf(board.cards[(WASTE << 6) | index]), state.waste);
    state.stock = board.height[STOCK];
    return state;
  }

  moving(card: CardBit, home: boolean): OnePassState {
    const next = this.copy();
    if (card === this.waste?.card) next.waste = this.waste.below;
    next.move(card, home);
    return next;
  }

  seeing(card: CardBit): OnePassState {
    const next = this.copy();
    if (this.turning > 0) next.turnUp(card, this.turning - 1);
    else {
      next.waste = onWaste(card, this.waste);
      next.stock--;
    }
    return next;
  }

  hash(): number {
    let waste = 0;
    for (let pile = this.waste; pile; pile = pile.below)
      waste = Math.imul(waste ^ (pile.card + 1), 0x9e3779b1) ^ (waste >>> 15);
    return this.hashWith(waste);
  }

  private copy(): OnePassState {
    const next = new OnePassState();
    next.copyColumns(this);
    next.waste = this.waste;
    next.stock = this.stock;
    return next;
  }
}
