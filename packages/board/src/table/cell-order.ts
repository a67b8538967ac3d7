import type { Card } from '@patience/rules';

type Cells = readonly (Card | null)[];

/** A card that the player has just sent to a cell, and that cell's index. */
interface Drop {
  readonly card: Card | undefined;
  readonly index: number;
}

/** A move names no cell, so a position cannot say which one the player chose. This remembers it for the screen. */
export class CellOrder {
  #shown: Cells = [];
  /** Undo and redo bring back a position's own array, and with it the order in which it was shown. */
  readonly #earlier: WeakMap<Cells, Cells> = new WeakMap();
  /** Where each card was last shown, for positions that come back as copies. */
  readonly #lastIndex: Map<Card, number> = new Map();

  /** A position's cells, in the order in which to show them. */
  arrange(cells: Cells, drop?: Drop): Cells {
    const order: (Card | null)[] = cells.map(() => null);
    const preferences: ((card: Card) => number | undefined)[] = [
      (card) => this.#shown.indexOf(card),
      (card) => (card === drop?.card ? drop.index : undefined),
      (card) => this.#earlier.get(cells)?.indexOf(card),
      (card) => this.#lastIndex.get(card),
      (card) => cells.indexOf(card),
      () => order.indexOf(null),
    ];
    for (const indexFor of preferences) {
      for (const card of cells) {
        if (!card || order.includes(card)) continue;
        const index = indexFor(card) ?? -1;
        if (order[index] !== null) continue;
        order[index] = card;
        this.#lastIndex.set(card, index);
      }
    }
    this.#earlier.set(cells, order);
    return (this.#shown = order);
  }
}
