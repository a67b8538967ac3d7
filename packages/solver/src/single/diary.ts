import { lowestBit, swapTwins, type Spot } from '../chains/spots.js';

export interface Entry {
  readonly kind: 'home' | 'space' | 'build' | 'open' | 'trade';
  spot: Spot;
  /** The pairing that a later move turned out to need, if any. */
  pairing: number;
  /** Whether a later move turned out to need this card's twin on the table instead. */
  traded: boolean;
}

/** What a `Tableau` did along a win. When a pairing or a trade is settled, the last entry that left it open learns the answer. */
export class Diary {
  readonly entries: Entry[] = [];
  private readonly lastOpen: Map<number, Entry> = new Map();

  sentHome(spot: Spot): void {
    this.add('home', spot);
  }

  spaced(spot: Spot): void {
    this.add('space', spot);
  }

  built(spot: Spot, first: boolean): void {
    const entry = this.add('build', spot);
    if (first) this.lastOpen.set(spot >> 1, entry);
  }

  /** Highest first, since shifting a card disturbs the cards on it. */
  opened(chain: number, shiftable: number, tradable: number): void {
    for (let pair = (31 - Math.clz32(shiftable | tradable)) & ~1; pair >= 0; pair -= 2) {
      const spotIn = (cards: number): Spot => (chain << 5) | lowestBit(cards & (3 << pair));
      if (tradable & (3 << pair)) this.add('trade', spotIn(tradable));
      if (shiftable & (3 << pair)) this.lastOpen.set(spotIn(shiftable) >> 1, this.add('open', spotIn(shiftable)));
    }
  }

  /** The twins traded places when they last could, so whatever has shifted since was the other one. */
  traded(spot: Spot): void {
    for (const entry of this.entries.toReversed()) {
      if (entry.spot >> 1 !== spot >> 1) continue;
      if (entry.kind !== 'open') {
        entry.traded = true;
        return;
      }
      entry.spot ^= 1;
      entry.pairing = swapTwins(entry.pairing);
    }
  }

  closed(spot: Spot, pairing: number): void {
    (this.lastOpen.get(spot >> 1) as Entry).pairing = pairing;
  }

  private add(kind: Entry['kind'], spot: Spot): Entry {
    const entry: Entry = { kind, spot, pairing: 0, traded: false };
    this.entries.push(entry);
    return entry;
  }
}
