import type { Board } from '@patience/rules/kernel';
import type { BestFirstSearch } from '../../../search/best-first.js';
import { NO_BIT, type CardBit } from '../bitsets/card-sets.js';
import { HOME_CARDS, NEXT, SAFE } from '../bitsets/foundations.js';
import type { Reductions } from '../model.js';
import { playDraw } from './expand-to-moves.js';
import { MovableRunsModel, PLACE, SEND_HOME, TALON_SHIFT } from './model.js';
import { Ordering, WEIGHTS, type Weights } from './ordering.js';
import { WasteDeadlines } from './waste-deadlines.js';

const DRAW_ONLY: number = 4 << 6;

/**
 * A stock that is drawn once, card by card, as in Pas Seul. A choice says how far it draws.
 *
 *     stock 4♦ J♣ 8♥, with a black 9 free:   "8♥ to a column" is one choice, which draws three times first.
 *
 * A last-resort draw depends on the columns, so it is a choice of its own.
 */
export class OnePassModel extends MovableRunsModel {
  readonly weights: Weights;
  private readonly deadlines: WasteDeadlines | undefined;
  private readonly ordering: Ordering;
  private readonly lastResort: boolean;

  constructor(board: Board, reductions: Reductions) {
    super(board, reductions);
    this.deadlines = reductions.wasteDeadlines ? new WasteDeadlines(this.talon, this.columns) : undefined;
    this.weights = WEIGHTS[board.rules.spaces];
    this.ordering = new Ordering(this.weights, this.columns, this.talon, this.foundations);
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

  protected cost(search: BestFirstSearch): number {
    return this.ordering.cost(this.tableau, search);
  }

  private isOverdue(waste0: number, waste1: number, top: number, drawn: number): boolean {
    return this.deadlines !== undefined && this.deadlines.of(waste0, waste1, top) < drawn;
  }
}
