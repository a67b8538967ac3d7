import type { Columns } from '../bitsets/columns.js';
import * as sets from '../bitsets/card-sets.js';
import type { CardBit } from '../bitsets/card-sets.js';

const { CHAIN, KINGS, NO_BIT, columnsNeeded, countBits, lowestBit, maskIn, ranksAway } = sets;
const { suitMates, tally, withTwins, worthKeeping } = sets;

/** Each level of the search has a frame of card sets. A set takes two words, one for each chain, at these offsets. */
const ABSENT: number = 0;
const HEADS: number = 2;
/** These hold the cards assumed not to be home, and those assumed to be. Any other card may be either. */
const AWAY: number = 4;
const HOME: number = 6;
const FRAME: number = 8;

/** Each level of the search settles a column or a card. */
const LEVELS: number = 13 + 52 + 2;

/** What is left of a column that has been dug down to one of its heads. */
interface Remainder {
  /** A bit for the column. */
  readonly column: number;
  readonly head: CardBit;
  /** Each chain's cards, from the head down. */
  readonly cards0: number;
  readonly cards1: number;
}

function remaindersOf({ tops, under, built, kingsOnly }: Columns): Remainder[] {
  const remainders: Remainder[] = [];
  tops.forEach((top, column) => {
    for (let head = top; head !== NO_BIT && (kingsOnly || under[head] !== NO_BIT); head = under[head]) {
      const cards = [0, 0];
      for (let card = head; card !== NO_BIT; card = under[card]) cards[card >> 5] |= 1 << card;
      if (!built[head]) remainders.push({ column: 1 << column, head, cards0: cards[0], cards1: cards[1] });
    }
  });
  return remainders;
}

/**
 * Whether the columns could hold all the cards that are out of the talon, however well the game were played.
 * It tries every depth to which each column might be dug and every height of the foundations, by branch and bound,
 * and does not ask how play would get there. So a "no" is a proof.
 *
 *     With 2♣ 2♦ 2♥ 2♠ in the talon, no higher card is home. If all four 6s are out of the talon and no 7 is,
 *     each 6 needs a column, unless it is left buried, which takes up that column instead.
 */
export class ColumnCapacityBound {
  private readonly remainders: readonly Remainder[];
  private readonly frames: Int32Array = new Int32Array(FRAME * LEVELS);
  /**
   * `shortfall` leaves two sets here for each chain: the cards that might save a column by staying buried, and the
   * cards that it kept back as parents.
   */
  private readonly crowded: Int32Array = new Int32Array(2);
  private readonly kept: Int32Array = new Int32Array(2);
  /** The card that needs a place, if one does. */
  private arriving: CardBit = NO_BIT;

  /**
   * Where spaces take only kings, no other card can have a column of its own. Kings are then supposed always to find
   * one, so the count has no columns to give, and an unfinished column costs it nothing.
   */
  private readonly width: number;
  private readonly columnCost: number;
  private readonly needsPlace: number;

  constructor(columns: Columns) {
    [this.width, this.columnCost, this.needsPlace] = columns.kingsOnly ? [0, 0, ~KINGS] : [columns.width, 1, -1];
    this.remainders = remaindersOf(columns);
  }

  /** Whether `card` can leave the talon while each chain's `absent` cards, itself among them, are still there. */
  admits(card: CardBit, absent0: number, absent1: number): boolean {
    const { frames } = this;
    frames.fill(0, 0, FRAME);
    this.remove(0, absent0, absent1);
    // It goes to a column, or else home after the lower cards of its suit.
    this.arriving = card;
    if (this.fits(0, this.width, 0)) return true;
    this.arriving = NO_BIT;
    this.sendHome(0, card, (1 << (card & 30)) - 1);
    return this.fits(0, this.width, 0);
  }

  /** Takes cards out of reach, which keeps the higher cards of their suits away from home. */
  private remove(at: number, cards0: number, cards1: number): void {
    const { frames } = this;
    frames[at + ABSENT] |= cards0;
    frames[at + ABSENT + 1] |= cards1;
    // The first four bits of a chain are cards of four different suits, so this visits each suit once.
    for (let card = 0; card < 4; card++) this.keepAway(at, card, ranksAway(card, cards0, cards1));
  }

  /** Keeps the cards of a card's suit that are in a set of ranks away from home. */
  private keepAway(at: number, card: CardBit, ranks: number): void {
    this.frames[at + AWAY] |= ranks & suitMates(card, 0);
    this.frames[at + AWAY + 1] |= ranks & suitMates(card, 1);
  }

  private sendHome(at: number, card: CardBit, ranks: number): void {
    this.frames[at + HOME] |= ranks & suitMates(card, 0);
    this.frames[at + HOME + 1] |= ranks & suitMates(card, 1);
  }

  /** Copies a frame for the next level. */
  private descend(at: number): number {
    const { frames } = this;
    for (let word = at; word < at + FRAME; word++) frames[word + FRAME] = frames[word];
    return at + FRAME;
  }

  /** `width` columns are left for loose cards, and `settled` has a bit for each column that is decided. */
  private fits(at: number, width: number, settled: number): boolean {
    const { frames } = this;
    if ((frames[at + HOME] & frames[at + AWAY]) | (frames[at + HOME + 1] & frames[at + AWAY + 1])) return false;
    const excess = this.shortfall(at, 0) + this.shortfall(at, 1) - width;
    return excess > 0 ? this.fitsWithRemainder(at, width, settled, excess) : this.fitsInSuitOrder(at, width, settled);
  }

  /**
   * `shortfall` may keep a card back as a parent and yet send higher cards of its suit home, which no real game can do.
   * So this takes such a card, and tries both keeping it with all above it and sending it home with all below it.
   */
  private fitsInSuitOrder(at: number, width: number, settled: number): boolean {
    const { kept } = this;
    if ((kept[0] | kept[1]) === 0) return true;
    const place = lowestBit(kept[0] | kept[1]);
    const card = kept[0] & (1 << place) ? place : 32 | place;
    this.keepAway(this.descend(at), card, -1 << place);
    if (this.fits(at + FRAME, width, settled)) return true;
    this.sendHome(this.descend(at), card, (2 << place) - 1);
    return this.fits(at + FRAME, width, settled);
  }

  /**
   * Tries leaving a column partly buried. That uses up the column, and saves at most one for each crowded card in it.
   */
  private fitsWithRemainder(at: number, width: number, settled: number, excess: number): boolean {
    const { remainders, crowded, frames } = this;
    let saving = 0;
    let column = 0;
    for (let index = 0, seen = settled; index < remainders.length; index++) {
      const remainder = remainders[index];
      if (remainder.column & seen) continue;
      seen |= remainder.column;
      const saved =
        countBits(remainder.cards0 & crowded[0]) + countBits(remainder.cards1 & crowded[1]) - this.columnCost;
      if (saved <= 0) continue;
      saving += saved;
      column = remainder.column;
    }
    if (saving < excess) return false;
    for (let index = 0; index < remainders.length; index++) {
      const { head, cards0, cards1 } = remainders[index];
      if (remainders[index].column !== column) continue;
      const next = this.descend(at);
      this.remove(next, cards0, cards1);
      frames[next + ABSENT + (head >> 5)] ^= 1 << head;
      frames[next + HEADS + (head >> 5)] |= 1 << head;
      if (this.fits(next, width - this.columnCost, settled | column)) return true;
    }
    return this.fits(at, width, settled | column);
  }

  /** At least how many columns a chain's loose cards need. */
  private shortfall(at: number, chain: number): number {
    const { frames, arriving } = this;
    const away = frames[at + AWAY + chain];
    const parents = away & ~frames[at + ABSENT + chain];
    const placing = (parents & ~frames[at + HEADS + chain]) | maskIn(chain, arriving);
    const spare = CHAIN & ~away & ~frames[at + HOME + chain];
    const kept = (this.kept[chain] = worthKeeping(placing, parents, spare));
    const over = withTwins(tally(placing | kept) & ~tally(parents >> 2)) & this.needsPlace;
    // A spare card that stays as a head is a parent that needs no place of its own.
    this.crowded[chain] = (over & placing) | ((over << 2) & spare);
    return columnsNeeded((placing | kept) & this.needsPlace, parents | kept);
  }
}
