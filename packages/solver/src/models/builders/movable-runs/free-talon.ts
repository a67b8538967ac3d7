import type { Board } from '@patience/rules/kernel';
import type { BestFirstSearch } from '../../../search/best-first.js';
import { NO_BIT, countBits, lowestBit, ranksAway, suitMates, type CardBit } from '../bitsets/card-sets.js';
import { columnCosts } from '../bitsets/column-cost.js';
import { HOME_CARDS, NEXT, RETURNABLE, SAFE } from '../bitsets/foundations.js';
import type { Reductions } from '../model.js';
import { MovableRunsModel, PLACE, SEND_HOME, TALON_SHIFT, WORRY_BACK } from './model.js';
import { isInThisPass } from './talon.js';

/** Fitted by `pnpm tune klondike 100`. They set the order of the search, and never its verdict. */
const WEIGHTS = {
  column: 5.1,
  bottom: 21.4,
  misplaced: 34.9,
  overSuit: 3.4,
  depth: 7.3,
  rank: -0.8,
  loose: 2.1,
  talon: -1,
  ordered: 20,
  sameHeads: 6.1,
};

/** This flag in a choice says that the lower cards of its card's suit first go home from the talon. */
const AFTER_LOWER: number = 4 << 6;

/**
 * A talon whose every card can be reached at any time: one card a draw, and unlimited redeals.
 *
 * A card is then never better off out of the talon, since it can come out the moment that it is needed. So it comes out
 * only as part of a move in the columns that needs it: as a parent, or to go home before a higher card of its suit.
 *
 *     head 7♣, a black 9 free, 8♥ in the talon:   "8♥ out, 7♣ onto it" is one choice, and "8♥ out" alone is none.
 *
 * It can also keep the first few cards in order, to be drawn by the rules. That is a looser game than drawing them all
 * so, with far fewer states. With draws of three it proves many losses, since the first cards are the hardest to reach.
 *
 * From `TALON_SHIFT` up, a choice has a bit for each parent that comes out, lowest rank first, saying which twin it is.
 * A last set bit ends the list.
 */
export class FreeTalonModel extends MovableRunsModel {
  readonly weights: Record<string, number> = WEIGHTS;
  private readonly columnCosts: Int32Array = columnCosts(this.columns, WEIGHTS);

  constructor(board: Board, reductions: Reductions, ordered: number = 0) {
    super(board, reductions, ordered);
  }

  protected playTalon(search: BestFirstSearch, row: number, spaces: number): boolean {
    const { tableau } = this;
    const { rows } = this.foundations;
    // Find the lowest card of each suit that is neither home nor in reach in the talon.
    const out0 = ~(this.free(0, row) | rows[row + HOME_CARDS]);
    const out1 = ~(this.free(1, row) | rows[row + HOME_CARDS + 1]);
    let next0 = 0;
    let next1 = 0;
    for (let card = 0; card < 4; card++) {
      const ranks = ranksAway(card, out0, out1);
      next0 |= ranks & -ranks & suitMates(card, 0);
      next1 |= ranks & -ranks & suitMates(card, 1);
    }
    this.playOrdered(search, row, spaces, next0, next1);
    for (let chain = 0; chain < 2; chain++) {
      this.restore();
      const talon = this.free(chain, row);
      const placeable = tableau.placeable(chain, spaces);
      const exposable = tableau.exposable(chain, spaces);
      const next = (chain ? next1 : next0) & tableau.showing(chain);
      const heads = tableau.heads(chain) & ~placeable;
      for (let left = heads | (rows[row + RETURNABLE + chain] & ~placeable); left !== 0; left &= left - 1) {
        const card = (chain << 5) | lowestBit(left);
        this.fetch(search, card | (heads & (1 << card) ? PLACE : WORRY_BACK), (card & 30) + 2, 0, talon, placeable);
      }
      for (let left = next; left !== 0; left &= left - 1) {
        const card = (chain << 5) | lowestBit(left);
        // A covered card needs its twin, to take the child that covers it.
        if ((exposable & (1 << card)) === 0)
          this.fetch(search, card | SEND_HOME | AFTER_LOWER, card & 30, 0, talon, placeable);
        else if ((rows[row + NEXT + chain] & (1 << card)) === 0) this.follow(search, card | SEND_HOME | AFTER_LOWER);
      }
    }
    return true;
  }

  protected make(choice: number): void {
    const card = choice & 63;
    const { talon } = this;
    if (talon.rest[card >> 5] & ~this.tableau.loose(card >> 5) & (1 << card) && !(choice & WORRY_BACK))
      talon.drawn = talon.cards.indexOf(card) + 1;
    if (choice & AFTER_LOWER) this.sendLowerHome(card);
    const twins = choice >> TALON_SHIFT;
    const lowest = (card & ~1) + (choice & SEND_HOME ? 0 : 2);
    for (let at = 30 - Math.clz32(twins); at >= 0; at--) this.move((lowest + 2 * at) | ((twins >> at) & 1) | PLACE);
    this.move(choice);
  }

  protected safeInTalon(row: number): CardBit {
    const { rows } = this.foundations;
    if (this.talon.drawn > 0) this.talon.rewind(this.inTalon(0, row), this.inTalon(1, row));
    const safe0 = rows[row + SAFE] & this.free(0, row);
    const safe1 = rows[row + SAFE + 1] & this.free(1, row);
    return safe0 !== 0 ? lowestBit(safe0) : safe1 !== 0 ? 32 | lowestBit(safe1) : NO_BIT;
  }

  protected cost({ visits }: BestFirstSearch): number {
    const { tableau } = this;
    const row = this.foundations.rowFor(tableau.heights);
    let cost = 400 + WEIGHTS.ordered * this.talon.countInRow(this.inTalon(0, row), this.inTalon(1, row));
    for (let chain = 0; chain < 2; chain++) {
      cost += WEIGHTS.loose * countBits(tableau.loose(chain)) + WEIGHTS.talon * countBits(this.inTalon(chain, row));
      for (let left = tableau.heads(chain); left !== 0; left &= left - 1)
        cost += this.columnCosts[(chain << 5) | lowestBit(left)];
    }
    return (cost + visits.penalty(tableau.heads0, tableau.heads1, WEIGHTS.sameHeads)) | 0;
  }

  /** One chain's cards that are still in the talon, and in reach at all times. */
  private free(chain: number, row: number): number {
    return this.inTalon(chain, row) & this.talon.free[chain];
  }

  /** Plays each ordered card that draws can reach. `next` are each chain's cards that only free ones keep from home. */
  private playOrdered(search: BestFirstSearch, row: number, spaces: number, next0: number, next1: number): void {
    const { talon } = this;
    talon.list(this.inTalon(0, row), this.inTalon(1, row));
    const { cards, left, count, waste, drawCount } = talon;
    for (let place = count; place > 0; place--) {
      if (place % drawCount > 0 && !isInThisPass(place, count, waste, drawCount)) continue;
      this.restore();
      const card = cards[left[place - 1]];
      const placeable = this.tableau.placeable(card >> 5, spaces);
      if (placeable & (1 << card)) this.follow(search, card | PLACE);
      else this.fetch(search, card | PLACE, (card & 30) + 2, 0, this.free(card >> 5, row), placeable);
      if ((card >> 5 ? next1 : next0) & (1 << card)) this.follow(search, card | SEND_HOME | AFTER_LOWER);
    }
  }

  /** Follows each way of bringing out a twin of `pair`, with whatever parents it needs in turn, and then the choice. */
  private fetch(
    search: BestFirstSearch,
    choice: number,
    pair: number,
    depth: number,
    talon: number,
    placeable: number,
  ): void {
    for (let twin = 0; twin < 2; twin++) {
      if ((talon & (1 << (pair + twin))) === 0) continue;
      const longer = choice | (twin << (TALON_SHIFT + depth));
      if (placeable & (1 << pair)) this.follow(search, longer | (2 << (TALON_SHIFT + depth)));
      else this.fetch(search, longer, pair + 2, depth + 1, talon, placeable);
    }
  }

  /** The next card down in a suit is in the other chain. */
  private sendLowerHome(card: CardBit): void {
    const row = this.foundations.rowFor(this.tableau.heights);
    if (this.foundations.rows[row + NEXT + (card >> 5)] & (1 << card)) return;
    this.sendLowerHome((card ^ 32) - 2);
    this.sendHome((card ^ 32) - 2);
  }
}
