import type { Board } from '@patience/rules/kernel';
import { NO_SPOT, SPOTS, spotOf, type Spot } from './spots.js';

/**
 * The columns as a search finds them. Each ends in an ordered run, perhaps of one card. The run's lowest card is the
 * column's *head*, unless it lies on the table; cards under a head are *buried*, and only ever leave from the top.
 * All other face-up cards in the columns are *loose*: they lie on a parent or on the table, and could come back.
 */
export class Columns {
  /** Each column's top card. */
  readonly tops: Spot[] = [];
  /** The card under each card, or `NO_SPOT`. */
  readonly under: Uint8Array = new Uint8Array(SPOTS).fill(NO_SPOT);
  /** 1 for each card that lies on a face-up parent. */
  readonly built: Uint8Array = new Uint8Array(SPOTS);

  constructor({ columns, cards, height, faceDown, tables }: Board) {
    for (let column = 0; column < columns; column++) {
      for (let index = 1, at = (column << 6) + 1; index < height[column]; index++, at++) {
        this.under[spotOf(cards[at])] = spotOf(cards[at - 1]);
        if (index > faceDown[column]) this.built[spotOf(cards[at])] = tables.fits[(cards[at] << 6) | cards[at - 1]];
      }
      if (height[column] > 0) this.tops.push(spotOf(cards[(column << 6) + height[column] - 1]));
    }
  }
}
