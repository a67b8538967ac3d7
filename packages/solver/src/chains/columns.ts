import type { Board } from '@patience/rules/kernel';
import { NO_SPOT, SPOTS, spotOf, type Spot } from './spots.js';

/**
 * The columns as a search finds them. Each ends in an ordered run, perhaps of one card. The run's lowest card is the
 * column's *head*, unless it lies on the table; cards under a head are *buried*, and only ever leave from the top.
 * All other face-up cards in the columns are *loose*: they lie on a parent or on the table, and could come back.
 */
export class Columns {
  /** How many columns there are, empty ones included. */
  readonly width: number;
  /** Each column's top card. */
  readonly tops: Spot[] = [];
  /** The card under each card, or `NO_SPOT`. */
  readonly under: Uint8Array = new Uint8Array(SPOTS).fill(NO_SPOT);
  /** 1 for each card that lies on a face-up parent. */
  readonly built: Uint8Array = new Uint8Array(SPOTS);
  /** Each chain's cards that lie on a face-down card. */
  readonly hiding: Int32Array = new Int32Array(2);

  constructor({ columns, cards, height, faceDown, tables }: Board) {
    this.width = columns;
    for (let column = 0; column < columns; column++) {
      for (let index = 1, at = (column << 6) + 1; index < height[column]; index++, at++) {
        const spot = spotOf(cards[at]);
        this.under[spot] = spotOf(cards[at - 1]);
        if (index > faceDown[column]) this.built[spot] = tables.fits[(cards[at] << 6) | cards[at - 1]];
        else this.hiding[spot >> 5] |= 1 << spot;
      }
      if (height[column] > 0) this.tops.push(spotOf(cards[(column << 6) + height[column] - 1]));
    }
  }
}
