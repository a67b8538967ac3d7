import { NO_CARD, isSafe, type Tables } from '@patience/rules/kernel';
import { ALL_HOME, heightOf, type Heights } from '../bitsets/foundations.js';

/** A bit past the last card's, which marks an entry that has been worked out. */
const KNOWN: number = 1 << 30;

/** A game's rules, in the form that the search's inner loops read. A set of cards is two words: `1 << card` in word `card >> 5`. */
export class Lookups {
  /** A card's parents are listed from index `card * 5`, and `NO_CARD` ends the list. */
  readonly parents: Uint8Array = new Uint8Array(5 * NO_CARD).fill(NO_CARD);
  /** The set of a card's children starts at index `card << 1`. */
  readonly children: Int32Array = new Int32Array(NO_CARD << 1);
  /** The set of cards that can safely go home next starts at index `safeAt(heights)`. */
  readonly safe: Int32Array = new Int32Array((ALL_HOME + 1) << 1);
  private readonly foundations: Uint8Array = new Uint8Array(4);

  constructor(readonly tables: Tables) {
    for (let card = 0; card < NO_CARD; card++) {
      for (let parent = 0, at = card * 5; parent < NO_CARD; parent++) {
        if (!tables.fits[(card << 6) | parent]) continue;
        this.parents[at++] = parent;
        this.children[(parent << 1) | (card >> 5)] |= 1 << card;
      }
    }
  }

  safeAt(heights: Heights): number {
    if (this.safe[(heights << 1) | 1] === 0) this.findSafe(heights);
    return heights << 1;
  }

  isSafe(heights: Heights, card: number): boolean {
    return (this.safe[this.safeAt(heights) + (card >> 5)] & (1 << card)) !== 0;
  }

  private findSafe(heights: Heights): void {
    const { foundations } = this;
    for (let suit = 0; suit < 4; suit++) foundations[suit] = heightOf(heights, suit);
    this.safe[(heights << 1) | 1] = KNOWN;
    for (let suit = 0; suit < 4; suit++) {
      const card = (foundations[suit] << 2) | suit;
      if (card < NO_CARD && isSafe(this.tables, foundations, card, 0))
        this.safe[(heights << 1) | (card >> 5)] |= 1 << card;
    }
  }
}
