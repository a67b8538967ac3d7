import { NO_CARD, type CardCode } from '@patience/rules/kernel';
import { HOME, SPACE } from '../relative-move.js';
import { KINGS, LOW_BITS, colourAt, firstParent, twinOf, type Tableau } from './tableau.js';

// A set of the cards of one colour is an integer, with two bits for each rank. Twins lie side by side.
const bitOf = (card: CardCode): number => 1 << (card >> 1);
const KING_BITS: number = 3 << 24;

/** The two bits that a set has for a card's rank. */
const rankIn = (cards: number, card: CardCode): number => (cards >> ((card >> 2) << 1)) & 3;

/** The cards that could be built on any of a set. */
const childrenOf = (parents: number): number => (3 * ((parents | (parents >> 1)) & LOW_BITS)) >> 2;

/** Those cards of a set that have every lower card of their suit in it too. */
function fromAces(cards: number): number {
  const [low, high] = [cards | (LOW_BITS << 1), cards | LOW_BITS];
  return (low & ~(low + 1) & LOW_BITS) | (high & ~(high + 1) & (LOW_BITS << 1));
}

/**
 * Finds the cards that could ever leave the card that they lie on, if no move used up a place. Each that can uncovers
 * another, which may let more leave in the next round. A card that never can is stuck in the real game too.
 *
 *     8♣ 8♠ 6♥ 7♥     7♥ needs 8♣ or 8♠ to be uncovered, or 6♥ to go home, and all three lie under it.
 */
export class Deadlock {
  /** For each card in play, the round in which it can leave, from 1. It is 0 for a card that never can. */
  readonly rounds: Uint8Array = new Uint8Array(NO_CARD);
  /** These hold a set for each colour. */
  private readonly open: Int32Array = new Int32Array(2);
  private readonly home: Int32Array = new Int32Array(2);
  private readonly faceUp: Int32Array = new Int32Array(2);
  private readonly waiting: Int32Array = new Int32Array(2);

  private readonly unseen: Int32Array = new Int32Array(2);

  /** @param unseen Cards that never come into play, even if they are uncovered. */
  constructor(
    private readonly tableau: Tableau,
    unseen: readonly CardCode[] = [],
  ) {
    for (const card of unseen) this.unseen[colourAt(card)] |= bitOf(card);
  }

  /**
   * Whether two unplaced twins leave a card stuck, whichever of them moves first. The second needs the other parent, or
   * one of the two to go home. This takes a search for each pair, so it is too slow for every position.
   */
  findBetweenTwins(): boolean {
    const { tableau } = this;
    for (let card = 0; card < KINGS; card++) {
      const twin = twinOf(card);
      if (card < twin && tableau.isUnplaced(card) && tableau.isUnplaced(twin) && this.find(card) && this.find(twin))
        return true;
    }
    return false;
  }

  /**
   * Fills in `rounds`, and returns whether some card is stuck.
   * @param second A card that leaves only after its twin.
   */
  find(second: CardCode = NO_CARD): boolean {
    const { tableau, open, home, faceUp, waiting, unseen, rounds } = this;
    const { under, tables } = tableau;
    this.start();
    let space = tableau.spaces > 0;
    for (let round = 1, moved = true; moved; round++) {
      moved = false;
      const [blackOpen, redOpen] = [open[0] & ~unseen[0], open[1] & ~unseen[1]];
      const kings = space ? KING_BITS : 0;
      for (let colour = 0; colour < 2; colour++) {
        const own = colour ? redOpen : blackOpen;
        const parents = (colour ? blackOpen : redOpen) | (tables.rules.worryBack ? home[1 - colour] : 0);
        const placed = (childrenOf(parents) | kings) & (faceUp[colour] | own);
        const up = fromAces(own | home[colour]);
        let leaving = (placed | up) & waiting[colour];
        for (; leaving !== 0; leaving &= leaving - 1) {
          const half = 31 - Math.clz32(leaving & -leaving);
          const card = (half << 1) | ((half ^ colour) & 1);
          const below = under[card];
          if (card === second && rankIn(up, card) === 0 && rankIn(parents, card + 4) !== 3) continue;
          if ((own & bitOf(card)) === 0 && this.carriesOnlyParent(card, parents)) continue;
          waiting[colour] ^= 1 << half;
          rounds[card] = round;
          moved = true;
          if (below === SPACE) space = true;
          else open[colourAt(below)] |= bitOf(below);
        }
      }
    }
    return (waiting[0] | waiting[1]) !== 0;
  }

  /** Whether the one parent that a card could go onto lies above it, and no card between them can leave yet. */
  private carriesOnlyParent(card: CardCode, parents: number): boolean {
    const own = rankIn(parents, card + 4);
    if (own !== 1 && own !== 2) return false;
    const parent = own === 1 ? firstParent(card) : twinOf(firstParent(card));
    const { tableau, rounds } = this;
    let below = parent;
    while (below < SPACE && below !== card && rounds[below] === 0 && tableau.isUnplaced(below))
      below = tableau.under[below];
    return below === card;
  }

  private start(): void {
    const { tableau, open, home, faceUp, waiting, rounds } = this;
    const { under, over } = tableau;
    open[0] = open[1] = home[0] = home[1] = faceUp[0] = faceUp[1] = 0;
    for (let card = 0; card < NO_CARD; card++) {
      const colour = colourAt(card);
      rounds[card] = 0;
      if (under[card] === HOME) home[colour] |= bitOf(card);
      else if (over[card] === NO_CARD) open[colour] |= bitOf(card);
      else if (!tableau.isFaceDown(card)) faceUp[colour] |= bitOf(card);
    }
    for (let colour = 0; colour < 2; colour++) waiting[colour] = (3 * LOW_BITS) ^ home[colour];
  }
}
