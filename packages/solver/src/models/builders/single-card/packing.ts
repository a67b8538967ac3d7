// A tableau as four words of key and four of options, two of each for each chain. In the key, a card is a head, on the
// table, or (both bits) on a parent, and the heights take the spare bits. Where one twin is on a parent and the other on
// the table, the key has the first on the parent, and the options say which of them may be on the table.
import * as sets from '../bitsets/card-sets.js';
import type { Chain } from './chain.js';
import type { Tableau } from './tableau.js';

const { CHAIN, FIRST_TWINS, firstOfBoth, swapTwins, withTwins } = sets;

export const KEY_WIDTH: number = 4;
export const WIDTH: number = 8;

function packChain(
  { heads, onParent, onTable, pairing, swappable }: Chain,
  heights: number,
  words: Int32Array,
  at: number,
): void {
  const tabled = onTable & withTwins(onParent);
  const swapped = (tabled & FIRST_TWINS) * 3;
  words[at] = heads | (onParent ^ swapped) | ((heights & 15) << 26);
  words[at + 2] = onTable | onParent | ((heights & 0xf0) << 22);
  words[at + 4] = (pairing & ~swapped) | swapTwins(pairing & swapped);
  words[at + 6] = tabled | swappable;
}

/** Returns the chain's share of the heights. */
function unpackChain(chain: Chain, words: Int32Array, at: number): number {
  const first = words[at];
  const second = words[at + 2];
  const tabled = words[at + 6];
  chain.heads = first & ~second & CHAIN;
  chain.onParent = first & second & CHAIN;
  chain.onTable = second & ~first & CHAIN;
  chain.pairing = words[at + 4];
  chain.swappable = firstOfBoth(tabled) * 3;
  chain.swap((tabled & FIRST_TWINS) * 3);
  return (first >> 26) | ((second >> 26) << 4);
}

export function pack({ even, odd, heights }: Tableau, words: Int32Array): void {
  packChain(even, heights, words, 0);
  packChain(odd, heights >> 8, words, 1);
}

export function unpack(tableau: Tableau, words: Int32Array): void {
  tableau.heights = unpackChain(tableau.even, words, 0) | (unpackChain(tableau.odd, words, 1) << 8);
}
