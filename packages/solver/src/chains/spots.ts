// With alternate colours, the deck falls into two chains that never build on each other: black aces, red twos, black
// threes and so on, and the other way about. A chain has two cards of each rank, twins, so a set of its cards fits in
// 26 bits of an integer, with a card's parents two bits up and its children two bits down.
//
// V8 compiles a module's own constants in, but looks up an import or an export at each use. So the files of the
// innermost loops copy what they import from here into constants of their own.
import { NO_CARD, rankAt, suitAt, type CardCode } from '@patience/rules/kernel';

/** A card as `chain << 5 | bit`. Shifts use only the low five bits, so `1 << spot` is its bit in its chain. */
export type Spot = number;

export const SPOTS: number = 64;
export const NO_SPOT: Spot = 63;

export const CHAIN: number = (1 << 26) - 1;

/** The cards of a spot's suit in a chain: every fourth bit, two bits further along in the other chain. */
export const suitMates = (spot: Spot, chain: number): number =>
  (0x1111111 << ((spot & 3) ^ (((spot >> 5) ^ chain) << 1))) & CHAIN;

/** The ranks at which a spot's suit cannot go home: from its lowest card among each chain's absent ones, up. */
export function ranksAway(spot: Spot, absent0: number, absent1: number): number {
  const missing = (absent0 & suitMates(spot, 0)) | (absent1 & suitMates(spot, 1));
  return -(missing & -missing);
}

/** The lower bit of every pair of twins. */
const FIRSTS: number = 0x1555555;
export const PAIRS: number = FIRSTS;

export function spotOf(card: CardCode): Spot {
  const suit = suitAt(card);
  const red = (suit ^ (suit >> 1)) & 1;
  return (((rankAt(card) + red) & 1) << 5) | ((rankAt(card) - 1) << 1) | (suit >> 1);
}

export const CARD_AT: Uint8Array = new Uint8Array(SPOTS).fill(NO_CARD);
for (let card = 0; card < NO_CARD; card++) CARD_AT[spotOf(card)] = card;

/** A card as a set in one chain: empty if it belongs to the other, or is `NO_SPOT`. */
export const bitIn = (chain: number, spot: Spot): number => (spot >> 5 === chain && spot !== NO_SPOT ? 1 << spot : 0);

export const lowestBit = (cards: number): number => 31 - Math.clz32(cards & -cards);

export function countBits(cards: number): number {
  let count = cards - ((cards >> 1) & 0x55555555);
  count = (count & 0x33333333) + ((count >> 2) & 0x33333333);
  return Math.imul((count + (count >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** Both twins, wherever the set has either. */
export const withTwins = (cards: number): number => ((cards | (cards >> 1)) & FIRSTS) * 3;

/** The first twin, wherever the set has both. */
export const firstOfBoth = (cards: number): number => cards & (cards >> 1) & FIRSTS;

export const swapTwins = (cards: number): number => ((cards & FIRSTS) << 1) | ((cards >> 1) & FIRSTS);

/** Each pair counted like a tally, as 00, 01 or 11, so that `tally(a) & ~tally(b)` has a bit for each card over. */
export const tally = (cards: number): number =>
  ((cards | (cards >> 1)) & FIRSTS) | ((cards & (cards >> 1) & FIRSTS) << 1);

/** Both twins of each rank that has more `parents` than `children` on them. */
export const withRoom = (children: number, parents: number): number =>
  withTwins(tally(parents >> 2) & ~tally(children));

/** How many of a chain's loose cards have no place on its `parents`, and so take a column each. */
export const homeless = (loose: number, parents: number): number => countBits(tally(loose) & ~tally(parents >> 2));

/**
 * The `spare` cards to keep in the columns as parents, rather than send home, so that the `loose` ones take up the
 * fewest columns. Keeping a card at worst moves the need for a column one rank up.
 */
export function worthKeeping(loose: number, parents: number, spare: number): number {
  for (let kept = 0; ;) {
    const short = tally(loose | kept) & ~tally((parents | kept) >> 2);
    const wanted = (withTwins(short) << 2) & spare & ~kept;
    if (wanted === 0) return kept;
    // One of two twins at a time.
    kept |= wanted & ~(swapTwins(wanted) & ~FIRSTS);
  }
}
