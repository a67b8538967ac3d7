// Sets of cards as bits, for games that build in alternate colours.
//
// A card's *parents* are the two cards that it can be built on, its *children* the two that can be built on it, and its
// *twin* the other card of its rank and colour: 8♥ has the parents 9♣ 9♠, the children 7♣ 7♠ and the twin 8♦.
// The deck falls into two *chains* that never build on each other: red aces, black twos, red threes and so on, and
// black aces, red twos, black threes and so on. A set of one chain's cards fits in 26 bits, with twins side by side:
//
//     bit       0  1  2  3  4  5 ...
//     chain 0   A♦ A♥ 2♣ 2♠ 3♦ 3♥      so `cards << 2` are their parents, and `cards >> 2` their children
//
// V8 compiles a module's own constants in, but looks up an import or an export at each use. So the files of the
// innermost loops copy what they import from here into constants of their own.
import { NO_CARD, rankAt, suitAt, type CardCode } from '@patience/rules/kernel';

/** A card as `chain << 5 | bit`. Shifts use only the low five bits, so `1 << card` is its mask in its chain. */
export type CardBit = number;

export const CARD_BITS: number = 64;
export const NO_BIT: CardBit = 63;

export const CHAIN: number = (1 << 26) - 1;
export const KINGS: number = 3 << 24;

/** The cards of a card's suit in a chain: every fourth bit, two bits further along in the other chain. */
export const suitMates = (card: CardBit, chain: number): number =>
  (0x1111111 << ((card & 3) ^ (((card >> 5) ^ chain) << 1))) & CHAIN;

/**
 * Finds the ranks of a card's suit that cannot go home: that of its lowest absent card in either chain, and all above.
 */
export function ranksAway(card: CardBit, absent0: number, absent1: number): number {
  const missing = (absent0 & suitMates(card, 0)) | (absent1 & suitMates(card, 1));
  return -(missing & -missing);
}

/** The lower bit of every pair of twins. */
const FIRSTS: number = 0x1555555;
/** Other files use this copy. V8 reads an exported constant more slowly, so this file keeps a private one. */
export const FIRST_TWINS: number = FIRSTS;

export function bitOf(card: CardCode): CardBit {
  const suit = suitAt(card);
  const red = (suit ^ (suit >> 1)) & 1;
  return (((rankAt(card) + red) & 1) << 5) | ((rankAt(card) - 1) << 1) | (suit >> 1);
}

export const CARD_AT: Uint8Array = new Uint8Array(CARD_BITS).fill(NO_CARD);
for (let card = 0; card < NO_CARD; card++) CARD_AT[bitOf(card)] = card;

/** A card as a set in one chain: empty if it belongs to the other, or is `NO_BIT`. */
export const maskIn = (chain: number, card: CardBit): number =>
  card >> 5 === chain && card !== NO_BIT ? 1 << card : 0;

export const lowestBit = (cards: number): number => 31 - Math.clz32(cards & -cards);

export function countBits(cards: number): number {
  let count = cards - ((cards >> 1) & 0x55555555);
  count = (count & 0x33333333) + ((count >> 2) & 0x33333333);
  return Math.imul((count + (count >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** Adds to a set the twin of each of its cards. */
export const withTwins = (cards: number): number => ((cards | (cards >> 1)) & FIRSTS) * 3;

/** Keeps only the pairs of which the set has both twins, and of each pair only the first. */
export const firstOfBoth = (cards: number): number => cards & (cards >> 1) & FIRSTS;

export const swapTwins = (cards: number): number => ((cards & FIRSTS) << 1) | ((cards >> 1) & FIRSTS);

/** Counts each pair of twins as 00, 01 or 11. So `tally(a) & ~tally(b)` has a bit for each card that `a` has more of. */
export const tally = (cards: number): number =>
  ((cards | (cards >> 1)) & FIRSTS) | ((cards & (cards >> 1) & FIRSTS) << 1);

/** The cards that could be built: both twins of each rank that has fewer `children` in place than `parents`. */
export const withFreeParent = (children: number, parents: number): number =>
  withTwins(tally(parents >> 2) & ~tally(children));

/** How many of a chain's loose cards have no place on its `parents`, and so take a column each. */
export const columnsNeeded = (loose: number, parents: number): number => countBits(tally(loose) & ~tally(parents >> 2));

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
