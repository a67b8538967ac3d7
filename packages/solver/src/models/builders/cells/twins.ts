import { NO_CARD, type Tables } from '@patience/rules/kernel';
import type { Heights } from '../bitsets/foundations.js';

/**
 * Lets positions that differ only by swapping twins share a key. Twins have the same parents and children, so a suit
 * matters only once its card is next to go home:
 *
 *     9♠ 8♥      9♠ 8♦      While neither red foundation gets as high as 7, every move in one of these has its like
 *     9♣ 8♦      9♣ 8♥      in the other.
 *
 * A search starts by supposing that no foundation grows. It plays with the real cards, so any win is a real one. If it
 * runs out of states instead, it has seen how high each foundation can get. Twins within those heights are then told
 * apart, and it searches again. Once no more need be, it has met every position or its like, and the loss is proved.
 */
export class TwinMerging {
  /** For each card, the twin that stands for it in keys: itself, if it is told apart. */
  readonly standIns: Uint8Array = new Uint8Array(NO_CARD);
  /** For each suit, a bit for every suit that is its twin, itself included. */
  private readonly twins: Uint8Array;
  /** The most cards that each foundation has held. */
  private readonly highest: Uint8Array = new Uint8Array(4);

  constructor({ takes }: Tables) {
    this.twins = this.highest.map((_, suit) =>
      this.highest.reduce((bits, _, twin) => (takes[twin] === takes[suit] ? bits | (1 << twin) : bits), 0),
    );
  }

  /** Starts afresh, with every twin merged or with none. */
  reset(merging: boolean): void {
    this.highest.fill(merging ? 0 : 13);
    this.refine();
  }

  note(heights: Heights): void {
    const { highest } = this;
    for (let suit = 0; suit < 4; suit++) {
      const height = (heights >> (suit << 2)) & 15;
      if (height > highest[suit]) highest[suit] = height;
    }
  }

  /** Tells apart every card that has been next to go home. Returns whether that changes any key. */
  refine(): boolean {
    const { standIns, highest } = this;
    let changed = false;
    for (let rank = 0; rank < 13; rank++) {
      let merged = 0;
      for (let suit = 0; suit < 4; suit++) {
        if (rank > highest[suit]) merged |= 1 << suit;
        const twins = merged & (1 << suit) ? merged & this.twins[suit] : 1 << suit;
        const standIn = (rank << 2) | (31 - Math.clz32(twins & -twins));
        changed ||= standIn !== standIns[(rank << 2) | suit];
        standIns[(rank << 2) | suit] = standIn;
      }
    }
    return changed;
  }
}
