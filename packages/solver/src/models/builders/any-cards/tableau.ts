import { FOUNDATION, NO_CARD, isSafe, type Board, type CardCode, type Tables } from '@patience/rules/kernel';
import { HOME, SPACE, cardIn, moveOf, targetIn, type RelativeMove } from '../relative-move.js';
import type { VerifiedLine } from '../verified-line.js';

/** The first king's code. */
export const KINGS: CardCode = NO_CARD - 4;

/** Where a card lies, in two bits. The two values between these are its parents or, for a king, a space. */
const UNMOVED: number = 0;
const AT_HOME: number = 3;
/** The lower of the two bits that each rank has in a word. */
export const LOW_BITS: number = 0x1555555;

/** The suits are in the order clubs, diamonds, hearts, spades, so twins differ in just their last two bits. */
export const twinOf = (card: CardCode): CardCode => card ^ 3;

/** 0 for a black card, and 1 for a red one. */
export const colourAt = (card: CardCode): number => (card ^ (card >> 1)) & 1;

/** The parent that is a club or a diamond. A king has none. */
export const firstParent = (card: CardCode): CardCode => (card & ~3) + 4 + (1 - colourAt(card));

/** The child that is a club or a diamond. An ace has none. */
export const firstChild = (card: CardCode): CardCode => firstParent(card) - 8;

/**
 * Columns in which any cards move together, as a list of what each card lies on. A move changes one link, however many
 * cards it carries. A card is where it started, on one of its two parents or home, so a state is two bits a card.
 */
export class Tableau {
  /** A word for each suit, after four more for the key that `pack` writes. */
  readonly state: Int32Array = new Int32Array(8);
  /** The card that each card lies on, or `SPACE` or `HOME`. */
  readonly under: Uint8Array = new Uint8Array(NO_CARD);
  /** The card that lies on each card, or `NO_CARD`. The entries for `SPACE` and `HOME` mean nothing. */
  readonly over: Uint8Array = new Uint8Array(HOME + 1);
  readonly heights: Uint8Array = new Uint8Array(4);
  /** How many columns are empty, and how many cards are face down. */
  spaces: number = 0;
  hidden: number = 0;
  readonly tables: Tables;
  private readonly startsOn: Uint8Array = new Uint8Array(NO_CARD);
  /** Whether each card starts on a face-down one, which stays so until it moves. */
  private readonly startsOnHidden: Uint8Array = new Uint8Array(NO_CARD + 1);
  /** For each move since `unpack`, the move itself, and above that where its card lay and that place's two bits. */
  private readonly trail: number[] = [];

  constructor(board: Board) {
    this.tables = board.tables;
    for (let card = 0; card < NO_CARD; card++) {
      const [pile, index] = [board.pile[card], board.index[card]];
      const under = pile === FOUNDATION ? HOME : index > 0 ? board.cards[(pile << 6) + index - 1] : SPACE;
      this.startsOn[card] = under;
      this.startsOnHidden[card] = Number(under < NO_CARD && index <= board.faceDown[pile]);
      const isPlaced = under === HOME || (!this.startsOnHidden[card] && this.tables.fits[(card << 6) | under]);
      if (isPlaced) this.setPlace(card, placeOn(under));
    }
    this.unpack();
  }

  /** Writes the key. Unless it is `exact`, it does not say which of its parents a card is on. */
  pack(exact: boolean): Int32Array {
    const { state } = this;
    for (let suit = 0; suit < 4; suit++) {
      const word = state[4 | suit];
      state[suit] = exact ? word : word ^ (3 * ((word >> 1) & ~word & LOW_BITS));
    }
    return state;
  }

  /** Sets up the position that `state` holds. */
  unpack(): void {
    const { under, over, heights } = this;
    over.fill(NO_CARD);
    heights.fill(0);
    this.trail.length = 0;
    this.spaces = this.tables.rules.columns.length;
    this.hidden = 0;
    for (let card = 0; card < NO_CARD; card++) {
      const place = this.placeOf(card);
      let onto = this.startsOn[card];
      if (place === UNMOVED) this.hidden += this.startsOnHidden[card];
      else if (place === AT_HOME) onto = HOME;
      else onto = card >= KINGS ? SPACE : place === 1 ? firstParent(card) : twinOf(firstParent(card));
      under[card] = onto;
      over[onto] = card;
      if (onto === SPACE) this.spaces--;
      else if (onto === HOME) heights[card & 3]++;
    }
  }

  get won(): boolean {
    return this.spaces === this.tables.rules.columns.length;
  }

  /** Whether a card has yet to find a place: it is not home, on a face-up parent or, as a king, on the table. */
  isUnplaced(card: CardCode): boolean {
    return this.placeOf(card) === UNMOVED;
  }

  /** Whether a card lies on a face-down one. */
  hides(card: CardCode): boolean {
    return this.startsOnHidden[card] === 1 && this.isUnplaced(card);
  }

  isFaceDown(card: CardCode): boolean {
    return this.hides(this.over[card]);
  }

  /** Whether a card is in a column, and nothing but a placed child lies on it. */
  isOpen(card: CardCode): boolean {
    return this.under[card] !== HOME && (this.over[card] === NO_CARD || !this.isUnplaced(this.over[card]));
  }

  isTop(card: CardCode): boolean {
    return this.under[card] !== HOME && this.over[card] === NO_CARD;
  }

  /** Whether moving a card would take another with it. */
  carries(card: CardCode, other: CardCode): boolean {
    let below = other;
    while (below !== SPACE && below !== card) below = this.under[below];
    return below === card;
  }

  /** Sends safe cards home, for as long as at least this many cards are face down. */
  settle(hidden: number = 0): void {
    const { heights } = this;
    for (let suit = 0; suit < 4 && this.hidden >= hidden; suit++) {
      const card = (heights[suit] << 2) | suit;
      if (card >= NO_CARD || this.over[card] !== NO_CARD || !isSafe(this.tables, heights, card, 0)) continue;
      this.play(moveOf(card, HOME));
      suit = -1;
    }
  }

  /** Makes a legal move. */
  play(move: RelativeMove): void {
    const card = cardIn(move);
    this.trail.push(move | (this.under[card] << 12) | (this.placeOf(card) << 18));
    if (this.hides(card)) this.hidden--;
    this.relink(card, targetIn(move), placeOn(targetIn(move)));
  }

  /** Plays the moves that have been made since `unpack`. */
  playOn(line: VerifiedLine): void {
    for (const entry of this.trail) line.play(entry & 0xfff);
  }

  /** Returns to the position that was unpacked. */
  takeBack(): void {
    for (let undo; (undo = this.trail.pop()) !== undefined;) {
      const card = cardIn(undo);
      this.relink(card, (undo >> 12) & 63, undo >> 18);
      if (this.hides(card)) this.hidden++;
    }
  }

  private relink(card: CardCode, onto: number, place: number): void {
    const from = this.under[card];
    if (from === HOME) this.heights[card & 3]--;
    else if (from === SPACE) this.spaces++;
    if (onto === HOME) this.heights[card & 3]++;
    else if (onto === SPACE) this.spaces--;
    if (this.over[from] === card) this.over[from] = NO_CARD;
    this.over[onto] = card;
    this.under[card] = onto;
    this.setPlace(card, place);
  }

  private placeOf(card: CardCode): number {
    return (this.state[4 | (card & 3)] >> ((card >> 2) << 1)) & 3;
  }

  private setPlace(card: CardCode, place: number): void {
    this.state[4 | (card & 3)] ^= (this.placeOf(card) ^ place) << ((card >> 2) << 1);
  }
}

/** The two bits for a card that has gone onto a parent, into a space or home. */
function placeOn(onto: number): number {
  return onto === HOME ? AT_HOME : 1 + ((onto >> 1) & 1);
}
