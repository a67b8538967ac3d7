import type { Board } from '@patience/rules/kernel';
import { NO_BIT, CARD_BITS, bitOf, type CardBit } from './card-sets.js';

/**
 * The columns at the start of a search. Each ends in an ordered run, perhaps of one card.
 *
 *     4♣ K♦ 9♠ 8♥     9♠ is the *head*: the first card of the run, lying on a card that would not take it back.
 *                     4♣ and K♦ are *buried*, and 8♥ is *loose*.
 *
 * A loose card lies on a parent or on the table, so it can leave and come back. Moving a head cannot be undone.
 * Where spaces take only kings, any other card on the table is a head too.
 */
export class Columns {
  /** How many columns there are, empty ones included. */
  readonly width: number;
  readonly kingsOnly: boolean;
  /** Each column's top card. */
  readonly tops: CardBit[] = [];
  /** The card under each card, or `NO_BIT`. */
  readonly under: Uint8Array = new Uint8Array(CARD_BITS).fill(NO_BIT);
  /** 1 for each card that lies on a face-up parent. */
  readonly built: Uint8Array = new Uint8Array(CARD_BITS);
  /** Each chain's cards that lie on a face-down card. */
  readonly hiding: Int32Array = new Int32Array(2);

  constructor({ columns, cards, height, faceDown, tables }: Board) {
    this.width = columns;
    this.kingsOnly = tables.rules.spaces === 'kings';
    for (let column = 0; column < columns; column++) {
      for (let index = 1, at = (column << 6) + 1; index < height[column]; index++, at++) {
        const card = bitOf(cards[at]);
        this.under[card] = bitOf(cards[at - 1]);
        if (index > faceDown[column]) this.built[card] = tables.fits[(cards[at] << 6) | cards[at - 1]];
        else this.hiding[card >> 5] |= 1 << card;
      }
      if (height[column] > 0) this.tops.push(bitOf(cards[(column << 6) + height[column] - 1]));
    }
  }
}
