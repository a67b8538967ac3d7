import { lowestBit, swapTwins, type CardBit } from '../bitsets/card-sets.js';

export interface Entry {
  readonly kind: 'home' | 'space' | 'build' | 'open' | 'swap';
  card: CardBit;
  /** The pairing that a later move turned out to need, if any. */
  pairing: number;
  /** Whether a later move turned out to need this card's twin on the table instead. */
  swapped: boolean;
}

/**
 * Lists what a `Tableau` does along a win. When a pairing or a swap is settled, the answer is written back into the
 * last entry that left it open, which is where the real moves have to be made.
 */
export class DeferredChoices {
  readonly entries: Entry[] = [];
  private readonly lastOpen: Map<number, Entry> = new Map();

  sentHome(card: CardBit): void {
    this.add('home', card);
  }

  spaced(card: CardBit): void {
    this.add('space', card);
  }

  built(card: CardBit, first: boolean): void {
    const entry = this.add('build', card);
    if (first) this.lastOpen.set(card >> 1, entry);
  }

  /** Highest first, since shifting a card disturbs the cards on it. */
  opened(chain: number, shiftable: number, swappable: number): void {
    for (let pair = (31 - Math.clz32(shiftable | swappable)) & ~1; pair >= 0; pair -= 2) {
      const bitAmong = (cards: number): CardBit => (chain << 5) | lowestBit(cards & (3 << pair));
      if (swappable & (3 << pair)) this.add('swap', bitAmong(swappable));
      if (shiftable & (3 << pair)) this.lastOpen.set(bitAmong(shiftable) >> 1, this.add('open', bitAmong(shiftable)));
    }
  }

  /** The twins swapped places when they last could, so whatever has shifted since was the other one. */
  swapped(card: CardBit): void {
    for (const entry of this.entries.toReversed()) {
      if (entry.card >> 1 !== card >> 1) continue;
      if (entry.kind !== 'open') {
        entry.swapped = true;
        return;
      }
      entry.card ^= 1;
      entry.pairing = swapTwins(entry.pairing);
    }
  }

  closed(card: CardBit, pairing: number): void {
    (this.lastOpen.get(card >> 1) as Entry).pairing = pairing;
  }

  private add(kind: Entry['kind'], card: CardBit): Entry {
    const entry: Entry = { kind, card, pairing: 0, swapped: false };
    this.entries.push(entry);
    return entry;
  }
}
