import { KING, RANK, UNKNOWN } from './columns.js';
import type { Pile } from './tableau.js';

/** The proof is given up after this many states. */
const MOST_STATES: number = 2000;

/** The start of the face-up cards that go down in rank, in any suits, and end at this height. */
function headOf({ cards, faceDown }: Pile, height: number): number {
  let head = height - 1;
  while (head > faceDown && (cards[head - 1] & RANK) === (cards[head] & RANK) + 1) head--;
  return head;
}

/**
 * Whether it is proved that, with no row left to deal, no line of play empties a column, completes a run or turns up an
 * unknown card.
 *
 * Moves from one parent to another make millions of positions, but never change which ranks end the columns. So this
 * searches only the moves of heads, which do. It plays a looser game, in which a card that could once have moved is out
 * of the way for good, and nothing that arrives is in the way.
 *
 *     4♣ 9♠ 8♥      9♠ is a head. 8♥ could go to 9♣, so 9♠ can go to T♦, and a 4 then ends a column in place of a 10.
 *     9♣
 *     T♦
 */
export function isDeadlocked(piles: readonly Pile[]): boolean {
  /** For each card of each column, whether it could leave its place in any state met so far. */
  const couldLeave = piles.map(({ cards }) => cards.map(() => false));
  const seen = new Set<string>();

  /**
   * @param heights For each column, its height under the last head to have left it.
   * @param endings For each rank, how many columns end in it.
   */
  function mayEscape(heights: readonly number[], endings: readonly number[]): boolean {
    if (seen.has(heights.join())) return false;
    const heads = piles.map((pile, column) => headOf(pile, heights[column]));
    /** For each suit, a bit for each rank that could take its place in a complete run. */
    const inRun = [0, 0, 0, 0];
    piles.forEach(({ cards }, column) => {
      for (let at = cards.length - 1, isFree = true; at >= heads[column]; at--) {
        const rank = cards[at] & RANK;
        if (isFree && endings[rank + 1] > 0 && !couldLeave[column][at]) {
          couldLeave[column][at] = true;
          // States that were searched without this card may now lead further.
          seen.clear();
        }
        const isOnOwnSuit = at > heads[column] && cards[at - 1] === cards[at] + 1;
        if (couldLeave[column][at] || isOnOwnSuit || rank === KING) inRun[cards[at] >> 4] |= 1 << (rank - 1);
        isFree = couldLeave[column][at] || (isFree && isOnOwnSuit);
      }
    });
    if (inRun.includes(2 ** KING - 1) || seen.add(heights.join()).size > MOST_STATES) return true;
    return piles.some(({ cards }, column) => {
      const head = heads[column];
      const parent = (cards[head] & RANK) + 1;
      if (!couldLeave[column][head] || endings[parent] === 0) return false;
      if (head === 0 || cards[head - 1] === UNKNOWN) return true;
      const next = endings.with(parent, endings[parent] - 1);
      next[cards[head - 1] & RANK]++;
      return mayEscape(heights.with(column, head), next);
    });
  }

  const heights = piles.map(({ cards }) => cards.length);
  if (heights.includes(0)) return false;
  const endings = new Array<number>(RANK).fill(0);
  for (const { cards } of piles) endings[cards[cards.length - 1] & RANK]++;
  return !mayEscape(heights, endings);
}
