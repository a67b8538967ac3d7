import { NO_CARD, isSafe, type Tables } from '@patience/rules/kernel';
import { ALL_HOME, heightOf, type Heights } from '../bitsets/foundations.js';

/** Marks an entry that has been worked out. */
const KNOWN: number = 16;

/** A game's rules, in the form that the search's inner loops read. */
export class Lookups {
  /** From `card * 5`: the card's parents, and then `NO_CARD`. */
  readonly parents: Uint8Array = new Uint8Array(5 * NO_CARD).fill(NO_CARD);
  private readonly safe: Uint8Array = new Uint8Array(ALL_HOME + 1);

  constructor(readonly tables: Tables) {
    for (let card = 0; card < NO_CARD; card++) {
      for (let parent = 0, at = card * 5; parent < NO_CARD; parent++) {
        if (tables.fits[(card << 6) | parent]) this.parents[at++] = parent;
      }
    }
  }

  /** A bit for each suit whose next card is safe to send home. */
  safeSuits(heights: Heights): number {
    return (this.safe[heights] || this.findSafe(heights)) & ~KNOWN;
  }

  private findSafe(heights: Heights): number {
    const foundations = Uint8Array.of(
      heightOf(heights, 0),
      heightOf(heights, 1),
      heightOf(heights, 2),
      heightOf(heights, 3),
    );
    let suits = KNOWN;
    for (let suit = 0; suit < 4; suit++) {
      if (foundations[suit] < 13 && isSafe(this.tables, foundations, (foundations[suit] << 2) | suit, 0))
        suits |= 1 << suit;
    }
    return (this.safe[heights] = suits);
  }
}
