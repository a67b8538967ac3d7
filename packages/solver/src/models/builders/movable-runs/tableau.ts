import type { Board } from '@patience/rules/kernel';
import * as sets from '../bitsets/card-sets.js';
import type { CardBit } from '../bitsets/card-sets.js';
import { heightsOn, stepUp, type Heights } from '../bitsets/foundations.js';

const { KINGS, bitOf, columnsNeeded, maskIn, tally, withFreeParent } = sets;

/**
 * The face-up cards of the columns without their arrangement, where colours alternate and runs move.
 * The solver and the hints both play on it. They differ only in what they know of the card under a head.
 *
 * A run can go between twin parents, or between a parent and a space, and come back. So every arrangement of the loose
 * cards leads to every other, and only their set matters. These are one state:
 *
 *     9♠ 8♥ 7♣      9♠            9♠ 8♥
 *     9♣            9♣ 8♥ 7♣      9♣
 *     (space)       (space)       7♣
 *
 * A rank and colour with `n` loose cards and `p` parents showing needs `max(0, n - p)` columns of its own.
 */
export class RunTableau {
  /** Each chain's loose cards and heads. */
  loose0: number = 0;
  loose1: number = 0;
  heads0: number = 0;
  heads1: number = 0;
  heights: Heights = 0;
  /** How many columns have nothing buried in them. */
  open: number = 0;
  /** The cards of either chain that may go to a space. */
  spaceTakes: number = -1;

  /** The run that ends each column of a board. */
  static on(board: Board): RunTableau {
    const { cards, columns, faceDown, height, tables } = board;
    const tableau = new RunTableau();
    tableau.heights = heightsOn(board);
    if (board.rules.spaces === 'kings') tableau.spaceTakes = KINGS;
    for (let column = 0; column < columns; column++) {
      const base = column << 6;
      let at = base + height[column] - 1;
      while (at > base + faceDown[column] && tables.fits[(cards[at] << 6) | cards[at - 1]])
        tableau.place(bitOf(cards[at--]));
      if (at < base) tableau.open++;
      else tableau.uncover(bitOf(cards[at]), at === base);
    }
    return tableau;
  }

  loose(chain: number): number {
    return chain ? this.loose1 : this.loose0;
  }

  heads(chain: number): number {
    return chain ? this.heads1 : this.heads0;
  }

  showing(chain: number): number {
    return chain ? this.loose1 | this.heads1 : this.loose0 | this.heads0;
  }

  /** How many columns can be empty at once. */
  spaces(): number {
    const { loose0, loose1 } = this;
    return this.open - columnsNeeded(loose0, loose0 | this.heads0) - columnsNeeded(loose1, loose1 | this.heads1);
  }

  /** The cards of a chain, wherever they are, that could go to a column: to a free parent, or to one of the `spaces`. */
  placeable(chain: number, spaces: number): number {
    return withFreeParent(this.loose(chain), this.showing(chain)) | (spaces > 0 ? this.spaceTakes : 0);
  }

  /** The showing cards of a chain that can be brought to the top, because any child on them can be placed elsewhere. */
  exposable(chain: number, spaces: number): number {
    return this.showing(chain) & ((this.placeable(chain, spaces) << 2) | 3);
  }

  /**
   * Whether one chain bars a last-resort draw in every arrangement. `next` are its cards that go home next, and
   * `hiding` those that lie on a face-down card.
   *
   * A draw needs every column merged that can be, which leaves just the free parents and spaces that are counted here.
   * None may take the waste's top card or a hiding head. And a card that could go home must be covered by a child:
   *
   *     9♠ 8♥     with 9♣ wanted next by its foundation, the draw is barred as the cards lie,
   *     9♣        but allowed once 8♥ has moved across to cover 9♣.
   */
  barsDraw(chain: number, wasteTop: CardBit, next: number, hiding: number): boolean {
    const waste = maskIn(chain, wasteTop);
    const movable = (waste | (this.heads(chain) & hiding)) & this.placeable(chain, this.spaces());
    const uncovered = tally(next & this.showing(chain)) & ~(tally(this.loose(chain)) << 2);
    return (movable | (waste & next) | uncovered) !== 0;
  }

  /** Puts a card on a parent or in a space. Returns whether it was a head, whose column the caller must then uncover. */
  place(card: CardBit): boolean {
    if (card >> 5) this.loose1 |= 1 << card;
    else this.loose0 |= 1 << card;
    return this.removeHead(card);
  }

  /** Sends a card to its foundation. Returns whether it was a head, like `place`. */
  sendHome(card: CardBit): boolean {
    if (card >> 5) this.loose1 &= ~(1 << card);
    else this.loose0 &= ~(1 << card);
    this.heights += stepUp(card);
    return this.removeHead(card);
  }

  /** Shows the card that a head has uncovered: a new head, unless it is a bottom card that could go back to a space. */
  uncover(card: CardBit, isBottom: boolean): void {
    if (isBottom && this.spaceTakes & (1 << card)) {
      this.open++;
      this.place(card);
    } else if (card >> 5) this.heads1 |= 1 << card;
    else this.heads0 |= 1 << card;
  }

  private removeHead(card: CardBit): boolean {
    if ((this.heads(card >> 5) & (1 << card)) === 0) return false;
    if (card >> 5) this.heads1 ^= 1 << card;
    else this.heads0 ^= 1 << card;
    return true;
  }
}
