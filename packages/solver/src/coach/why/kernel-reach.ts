import { NO_CARD, WASTE, stepCard, type CardCode, type Step } from '@patience/rules/kernel';
import { bitOf } from '../../models/builders/bitsets/card-sets.js';
import { GenericModel } from '../../models/builders/generic/model.js';
import { Reach } from './reach.js';

function add(chains: Int32Array, card: CardCode): void {
  if (card !== NO_CARD) chains[bitOf(card) >> 5] |= 1 << bitOf(card);
}

/** Finds a `Reach` under any rules, by taking notes as the generic model plays every legal move. */
export class KernelReach extends GenericModel {
  readonly reach: Reach = new Reach();

  protected override play(step: Step): number {
    const { cards, height, index, pile } = this.board;
    const card = stepCard(step);
    add(this.reach.played, card);
    if (card !== NO_CARD && pile[card] < WASTE) {
      for (let at = index[card] + 1; at < height[pile[card]]; at++)
        add(this.reach.played, cards[(pile[card] << 6) | at]);
    }
    return super.play(step);
  }

  /** Every state is visited, so the order does not matter. */
  protected override cost(): number {
    const { board, reach } = this;
    for (const pile of board.tables.sources) add(reach.exposed, board.top[pile]);
    for (let suit = 0; suit < 4; suit++) reach.heights[suit] = Math.max(reach.heights[suit], board.foundations[suit]);
    reach.space ||= board.top.indexOf(NO_CARD) < board.columns;
    reach.freeCell ||= board.freeCell() >= 0;
    return 0;
  }
}
