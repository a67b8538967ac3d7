import type { BestFirstSearch } from '../../../search/best-first.js';
import { NO_BIT, countBits, lowestBit, type CardBit } from '../bitsets/card-sets.js';
import { columnCosts } from '../bitsets/column-cost.js';
import { NEXT, SAFE } from '../bitsets/foundations.js';
import { MovableRunsModel, PLACE, SEND_HOME, TALON_SHIFT } from './model.js';
import { isInThisPass } from './talon.js';

/** Fitted by `pnpm tune klondike 100 draw-count=3`. They set the order of the search, and never its verdict. */
const WEIGHTS = {
  column: 6,
  bottom: -0.1,
  misplaced: 35.4,
  overSuit: 4.3,
  depth: 6.4,
  rank: 2.8,
  loose: 5.3,
  talon: 14.6,
  drawn: -0.5,
  redeal: 74.3,
  sameHeads: 10.7,
  sameTalon: 6.9,
};

/** This flag in a choice says that it redeals first. The bits from `TALON_SHIFT` up say how far it then draws. */
const REDEALING: number = 4 << 6;

/**
 * A stock that is drawn several cards at a time, or more than once. Which cards can be reached depends on those that
 * are left and on how far they have been drawn. A card is reached in this pass if it can be, or else in the next.
 *
 *     waste 4♦ J♣, stock 8♥ 2♠ K♦ 6♣, three at a time:   J♣, K♦ and 6♣ now; 8♥ after a redeal.
 */
export class ManyPassesModel extends MovableRunsModel {
  readonly weights: Record<string, number> = WEIGHTS;
  private readonly columnCosts: Int32Array = columnCosts(this.columns, WEIGHTS);

  protected playTalon(search: BestFirstSearch, row: number, spaces: number): boolean {
    const { tableau, talon } = this;
    const { rows } = this.foundations;
    const [talon0, talon1] = [this.inTalon(0, row), this.inTalon(1, row)];
    const [placeable0, placeable1] = [tableau.placeable(0, spaces), tableau.placeable(1, spaces)];
    if (((talon0 & (placeable0 | rows[row + NEXT])) | (talon1 & (placeable1 | rows[row + NEXT + 1]))) === 0)
      return true;
    talon.list(talon0, talon1);
    const { cards, redeals, left, count, waste, drawCount } = talon;
    for (let place = count; place > 0; place--) {
      const now = isInThisPass(place, count, waste, drawCount);
      if (!now && (place % drawCount > 0 || redeals === 0)) continue;
      const card = cards[left[place - 1]];
      const choice = card | (now || talon.isEndless ? 0 : REDEALING) | ((left[place - 1] + 1) << TALON_SHIFT);
      if ((card >> 5 ? placeable1 : placeable0) & (1 << card)) this.follow(search, choice | PLACE);
      if (rows[row + NEXT + (card >> 5)] & (1 << card)) this.follow(search, choice | SEND_HOME);
    }
    return true;
  }

  protected make(choice: number): void {
    const { talon } = this;
    if (choice & REDEALING) talon.redeals--;
    talon.drawn = (choice >> TALON_SHIFT) & 63 || talon.drawn;
    this.move(choice);
  }

  /** This also normalises `drawn`, so that states with the same waste get the same key. */
  protected safeInTalon(row: number): CardBit {
    const { talon } = this;
    const [talon0, talon1] = [this.inTalon(0, row), this.inTalon(1, row)];
    if (talon.isEndless) {
      talon.rewind(talon0, talon1);
      return NO_BIT;
    }
    const top = talon.wasteTop(~talon0, ~talon1);
    talon.drawn = top + 1;
    // Taking a card changes what a later pass reaches, unless there is none or it reaches every card.
    const card = top >= 0 && (talon.drawCount === 1 || talon.redeals === 0) ? talon.cards[top] : NO_BIT;
    return card !== NO_BIT && this.foundations.rows[row + SAFE + (card >> 5)] & (1 << card) ? card : NO_BIT;
  }

  protected cost({ visits }: BestFirstSearch): number {
    const { tableau, talon } = this;
    const row = this.foundations.rowFor(tableau.heights);
    let cost = 400 - WEIGHTS.redeal * talon.redeals;
    for (let chain = 0; chain < 2; chain++) {
      const cards = this.inTalon(chain, row);
      cost += WEIGHTS.loose * countBits(tableau.loose(chain)) + WEIGHTS.talon * countBits(cards);
      cost += WEIGHTS.drawn * countBits(cards & talon.drawnIn(chain));
      for (let left = tableau.heads(chain); left !== 0; left &= left - 1)
        cost += this.columnCosts[(chain << 5) | lowestBit(left)];
    }
    cost += visits.penalty(tableau.heads0, tableau.heads1, WEIGHTS.sameHeads);
    return (cost + visits.penalty(this.inTalon(0, row), ~this.inTalon(1, row), WEIGHTS.sameTalon)) | 0;
  }
}
