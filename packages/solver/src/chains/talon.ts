import { WASTE, type Board } from '@patience/rules/kernel';
import { spotOf } from './spots.js';
import { talonOf } from '../talon.js';

/** The waste and the stock as one row of cards. The waste is the first `drawn`, less those that were played. */
export class Talon {
  readonly spots: Uint8Array;
  drawn: number;

  constructor(board: Board) {
    this.spots = Uint8Array.from(talonOf(board), spotOf);
    this.drawn = board.height[WASTE];
  }

  /** Where the waste's top card is in the row, or -1, given each chain's cards that have left the talon. */
  wasteTop(gone0: number, gone1: number): number {
    const { spots } = this;
    let at = this.drawn - 1;
    while (at >= 0 && (spots[at] >> 5 ? gone1 : gone0) & (1 << spots[at])) at--;
    return at;
  }
}
