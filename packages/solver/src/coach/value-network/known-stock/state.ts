import { WASTE, type Board } from '@patience/rules/kernel';
import { bitOf, countBits, type CardBit } from '../../../models/builders/bitsets/card-sets.js';
import { ALL_HOME, Foundations, stepUp } from '../../../models/builders/bitsets/foundations.js';
import { HOME_CARDS, NEXT, RETURNABLE } from '../../../models/builders/bitsets/foundations.js';
import { talonOf } from '../../../models/builders/talon.js';
import { VisibleState } from '../visible-state.js';

/** What every state of one search shares. */
interface Setting {
  /** The talon as it was at the start: at most 31 cards. */
  readonly row: readonly CardBit[];
  readonly drawCount: number;
  readonly foundations: Foundations;
}

/** A game with unlimited redeals, once the player has been through the stock and knows its order. */
export class KnownStockState extends VisibleState {
  /** A bit for each place in the row whose card is still in the talon, and how many of those cards are in the waste. */
  left: number = 0;
  waste: number = 0;

  constructor(readonly setting: Setting) {
    super();
  }

  static of(board: Board): KnownStockState {
    const row = talonOf(board).map(bitOf);
    const state = new KnownStockState({
      row,
      drawCount: board.rules.drawCount,
      foundations: Foundations.of(board.tables),
    });
    state.loadColumns(board);
    state.left = 2 ** row.length - 1;
    state.setWaste(board.height[WASTE]);
    return state;
  }

  /** Whether a card can go home or find a place in the columns now, if every card of the talon is in reach. */
  allows(card: CardBit, home: boolean): boolean {
    const { row, foundations } = this.setting;
    const chain = card >> 5;
    const sets = foundations.rowFor(this.heights) + chain;
    const at = row.indexOf(card);
    const inTalon = at >= 0 && this.left & (1 << at) ? -1 : 0;
    const cards = home
      ? foundations.rows[sets + NEXT] & (inTalon | this.exposable(chain, this.spaces()))
      : this.placeable(chain, this.spaces()) & (inTalon | this.heads(chain) | foundations.rows[sets + RETURNABLE]);
    return (cards & (1 << card)) !== 0;
  }

  /** The card may come from the talon, from a column, or back from its foundation. */
  moving(card: CardBit, home: boolean): KnownStockState {
    const { row, foundations } = this.setting;
    const next = this.copy();
    const at = row.indexOf(card);
    if (at >= 0 && this.left & (1 << at)) {
      next.left ^= 1 << at;
      next.setWaste(countBits(next.left & ((1 << at) - 1)));
    } else if (foundations.rows[foundations.rowFor(this.heights) + HOME_CARDS + (card >> 5)] & (1 << card)) {
      next.heights -= stepUp(card);
    }
    next.move(card, home);
    return next;
  }

  seeing(card: CardBit): KnownStockState {
    const next = this.copy();
    next.turnUp(card, this.turning - 1);
    return next;
  }

  /** Returns the won state, for a position in which nothing is left to decide. */
  finished(): KnownStockState {
    return Object.assign(new KnownStockState(this.setting), { heights: ALL_HOME });
  }

  hash(): number {
    return this.hashWith(Math.imul(this.left, 0x2c1b3c6d) + this.waste);
  }

  /**
   * Records the waste as empty if a redeal and whole draws would bring it back, since both then reach the same cards.
   */
  private setWaste(count: number): void {
    this.waste = count % this.setting.drawCount === 0 || count === countBits(this.left) ? 0 : count;
  }

  private copy(): KnownStockState {
    const next = new KnownStockState(this.setting);
    next.copyColumns(this);
    next.left = this.left;
    next.waste = this.waste;
    return next;
  }
}
