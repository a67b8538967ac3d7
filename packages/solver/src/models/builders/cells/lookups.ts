import { NO_CARD, type Tables } from '@patience/rules/kernel';
import { Foundations } from '../bitsets/foundations.js';

/** A game's rules, in the form that the search's inner loops read. A set of cards is two words: `1 << card` in word `card >> 5`. */
export class Lookups {
  /** A card's parents are listed from index `card * 5`, and `NO_CARD` ends the list. */
  readonly parents: Uint8Array = new Uint8Array(5 * NO_CARD).fill(NO_CARD);
  /** The set of a card's children starts at index `card << 1`. */
  readonly children: Int32Array = new Int32Array(NO_CARD << 1);
  readonly foundations: Foundations;

  constructor(readonly tables: Tables) {
    this.foundations = new Foundations(tables, (card) => card);
    for (let card = 0; card < NO_CARD; card++) {
      for (let parent = 0, at = card * 5; parent < NO_CARD; parent++) {
        if (!tables.fits[(card << 6) | parent]) continue;
        this.parents[at++] = parent;
        this.children[(parent << 1) | (card >> 5)] |= 1 << card;
      }
    }
  }
}
