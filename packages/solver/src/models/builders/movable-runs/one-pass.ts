import type { Board } from '@patience/rules/kernel';
import type { BestFirstSearch } from '../../../search/best-first.js';
import { NO_BIT, countBits, lowestBit, suitMates, type CardBit } from '../bitsets/card-sets.js';
import { columnCosts } from '../bitsets/column-cost.js';
import { HOME_CARDS, NEXT, SAFE } from '../bitsets/foundations.js';
import type { Reductions } from '../model.js';
import { playDraw } from './expand-to-moves.js';
import { MovableRunsModel, PLACE, SEND_HOME, TALON_SHIFT } from './model.js';
import { WasteDeadlines } from './waste-deadlines.js';

/** Fitted by `pnpm tune pas-seul 100`. They set the order of the search, and never its verdict. */
const WEIGHTS = {
  column: 6.6,
  bottom: 0,
  misplaced: 12.2,
  overSuit: 1.1,
  depth: 1.7,
  rank: 2.6,
  loose: 0.5,
  space: 5.3,
  stock: 10.1,
  waste: 16,
  wasteOverSuit: 9.6,
  wasteOverParent: 5,
  wasteLow: 3.5,
  sameHeads: 0.6,
  sameWaste: 1.8,
};

/** These differ where spaces take only kings, as in `pnpm tune klondike 100 redeals=0`. */
const KINGS_ONLY = {
  ...WEIGHTS,
  column: 7.3,
  bottom: -0.2,
  loose: 0.3,
  space: 6.2,
  stock: 9.2,
  waste: 17.2,
  wasteOverSuit: 10.1,
  wasteOverParent: 5.3,
  wasteLow: 3.6,
  sameHeads: 0.7,
  sameWaste: 2,
};

const DRAW_ONLY: number = 4 << 6;

/**
 * A stock that is drawn once, card by card, as in Pas Seul. A choice says how far it draws.
 *
 *     stock 4♦ J♣ 8♥, with a black 9 free:   "8♥ to a column" is one choice, which draws three times first.
 *
 * A last-resort draw depends on the columns, so it is a choice of its own.
 */
export class OnePassModel extends MovableRunsModel {
  readonly weights: typeof WEIGHTS = this.columns.kingsOnly ? KINGS_ONLY : WEIGHTS;
  private readonly columnCosts: Int32Array = columnCosts(this.columns, this.weights);
  private readonly deadlines: WasteDeadlines | undefined;
  private readonly lastResort: boolean;

  constructor(board: Board, reductions: Reductions) {
    super(board, reductions);
    this.deadlines = reductions.wasteDeadlines ? new WasteDeadlines(this.talon, this.columns) : undefined;
    this.lastResort = board.rules.draw === 'last-resort';
  }

  protected playTalon(search: BestFirstSearch, row: number, spaces: number): boolean {
    const { tableau, talon } = this;
    const { rows } = this.foundations;
    const { cards, drawn } = talon;
    let waste0 = talon.drawnIn(0) & this.inTalon(0, row);
    let waste1 = talon.drawnIn(1) & this.inTalon(1, row);
    if (this.isOverdue(waste0, waste1, drawn - 1, drawn)) return false;
    const top = talon.wasteTop(~waste0, ~waste1);
    const placeable0 = tableau.placeable(0, spaces);
    const placeable1 = tableau.placeable(1, spaces);
    if (this.lastResort && drawn < cards.length) {
      const { hiding } = this.columns;
      const card = top < 0 ? NO_BIT : cards[top];
      const barred =
        tableau.barsDraw(0, card, rows[row + NEXT], hiding[0]) ||
        tableau.barsDraw(1, card, rows[row + NEXT + 1], hiding[1]);
      if (!barred) this.follow(search, DRAW_ONLY | ((drawn + 1) << TALON_SHIFT));
    }
    const end = this.lastResort ? drawn : cards.length;
    for (let at = top < 0 ? drawn : top; at < end; at = Math.max(at + 1, drawn)) {
      if (at >= drawn && this.isOverdue(waste0, waste1, at - 1, at + 1)) break;
      const card = cards[at];
      const mask = 1 << card;
      const choice = card | ((at + 1) << TALON_SHIFT);
      if (rows[row + NEXT + (card >> 5)] & mask) this.follow(search, choice | SEND_HOME);
      // A safe card is never drawn past.
      if (rows[row + SAFE + (card >> 5)] & mask) break;
      if ((card >> 5 ? placeable1 : placeable0) & mask) this.follow(search, choice | PLACE);
      if (card >> 5) waste1 |= mask;
      else waste0 |= mask;
    }
    return true;
  }

  protected make(choice: number): void {
    this.talon.drawn = Math.max(this.talon.drawn, choice >> TALON_SHIFT);
    if ((choice & DRAW_ONLY) === 0) this.move(choice);
    else if (this.line) playDraw(this.line);
  }

  protected safeInTalon(row: number): CardBit {
    const { tableau, talon } = this;
    const { rows } = this.foundations;
    const top = talon.wasteTop(tableau.loose0 | rows[row + HOME_CARDS], tableau.loose1 | rows[row + HOME_CARDS + 1]);
    return top >= 0 && rows[row + SAFE + (talon.cards[top] >> 5)] & (1 << talon.cards[top]) ? talon.cards[top] : NO_BIT;
  }

  protected cost({ visits }: BestFirstSearch): number {
    const { tableau, weights } = this;
    const { cards, drawn } = this.talon;
    const { rows } = this.foundations;
    const row = this.foundations.rowFor(tableau.heights);
    let cost = 300 + weights.stock * (cards.length - drawn) - weights.space * tableau.spaces();
    for (let chain = 0; chain < 2; chain++) {
      cost += weights.loose * countBits(tableau.loose(chain));
      for (let left = tableau.heads(chain); left !== 0; left &= left - 1)
        cost += this.columnCosts[(chain << 5) | lowestBit(left)];
    }
    const gone0 = tableau.loose0 | rows[row + HOME_CARDS];
    const gone1 = tableau.loose1 | rows[row + HOME_CARDS + 1];
    let waste0 = 0;
    let waste1 = 0;
    for (let at = 0; at < drawn; at++) {
      const card = cards[at];
      if ((card >> 5 ? gone1 : gone0) & (1 << card)) continue;
      const own = card >> 5 ? waste1 : waste0;
      const pair = card & 30;
      const suit = (waste0 & suitMates(card, 0)) | (waste1 & suitMates(card, 1));
      cost += weights.waste + weights.wasteLow * (1 - pair / 24);
      if (suit & ((1 << pair) - 1)) cost += weights.wasteOverSuit;
      if (own & (0b1100 << pair)) cost += weights.wasteOverParent;
      if (card >> 5) waste1 |= 1 << card;
      else waste0 |= 1 << card;
    }
    cost += visits.penalty(tableau.heads0 ^ (drawn << 26), tableau.heads1, weights.sameHeads);
    cost += visits.penalty(waste0, ~waste1, weights.sameWaste);
    return cost | 0;
  }

  private isOverdue(waste0: number, waste1: number, top: number, drawn: number): boolean {
    return this.deadlines !== undefined && this.deadlines.of(waste0, waste1, top) < drawn;
  }
}
