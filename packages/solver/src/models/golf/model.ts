import type { Action } from '@patience/rules';
import type { BestFirstSearch } from '../../search/best-first.js';
import { lowestBit } from '../builders/bitsets/card-sets.js';
import { timeLeft, type TimedModel } from '../timed.js';
import { RANK_COUNT, type Tableau } from './tableau.js';

/** The words of a state. A set of cards takes two, as an entered position may have more than 32. */
const LEFT: number = 0;
const FREE: number = 2;
/** The options: the draws that are left, in two words, and the free cards that can be played without one. */
const DRAWS: number = 4;
const PLAYABLE: number = 6;
/** How many cards of each rank are left, at four bits a rank, in two words. */
const COUNTS: number = 8;
/** How many draws have been made, and how many cards are left. */
const TIME: number = 10;
const SIZE: number = 11;

const NEVER: number = 255;

const has = (state: Int32Array, set: number, card: number): boolean => (state[set + (card >> 5)] & (1 << card)) !== 0;
const countOf = (words: Int32Array, at: number, rank: number): number => (words[at + (rank >> 3)] >> (rank << 2)) & 15;

/**
 * Golf and TriPeaks. A choice is a free card, which is played at the first chance: at once, or after drawing as far as
 * the next card that it fits. Drawing further first could gain nothing, as the same draws can follow it.
 */
export class GolfModel implements TimedModel {
  readonly state: Int32Array = new Int32Array(SIZE + 1);
  readonly keyWidth: number = DRAWS;
  readonly hasOptions: boolean = true;
  seeksShortWin: boolean = false;
  private readonly next: Int32Array = new Int32Array(SIZE + 1);
  /** For each rank, the cards that can be played on it. */
  private readonly fitting: Int32Array = new Int32Array(2 * RANK_COUNT);
  /** For each time: the next time that each rank can be played, and the counts of the ranks still in the stock. */
  private readonly chances: number[];
  private readonly stockCounts: Int32Array;

  constructor(private readonly tableau: Tableau) {
    const { talon, ranks } = tableau;
    const chances = (this.chances = new Array<number>(talon.length * RANK_COUNT).fill(NEVER));
    const counts = (this.stockCounts = new Int32Array(2 * talon.length));
    for (let time = talon.length - 1; time > 0; time--) {
      const fits = tableau.neighbours(1 << talon[time]);
      for (let rank = 0, at = time * RANK_COUNT; rank < RANK_COUNT; rank++, at++) {
        chances[at - RANK_COUNT] = (fits >> rank) & 1 ? time : chances[at];
      }
      counts.copyWithin(2 * time - 2, 2 * time, 2 * time + 2);
      counts[2 * time - 2 + (talon[time] >> 3)] += 1 << (talon[time] << 2);
    }
    ranks.forEach((rank, card) => {
      for (let fits = tableau.neighbours(1 << rank); fits; fits &= fits - 1) {
        this.fitting[2 * lowestBit(fits) + (card >> 5)] |= 1 << card;
      }
    });
  }

  begin(search: BestFirstSearch): void {
    const { ranks, over, talon } = this.tableau;
    const next = this.next.fill(0);
    ranks.forEach((rank, card) => {
      next[LEFT + (card >> 5)] |= 1 << card;
      if (over[card].length === 0) next[FREE + (card >> 5)] |= 1 << card;
      next[COUNTS + (rank >> 3)] += 1 << (rank << 2);
    });
    next[SIZE] = ranks.length;
    this.offer(search, 0, talon[0], 0);
  }

  expand(search: BestFirstSearch): void {
    const { state, next } = this;
    const { ranks, over, under } = this.tableau;
    for (let word = 0; word < 2; word++) {
      for (let free = state[FREE + word]; free; free &= free - 1) {
        const card = 32 * word + lowestBit(free);
        const rank = ranks[card];
        const time = has(state, PLAYABLE, card) ? state[TIME] : this.chances[state[TIME] * RANK_COUNT + rank];
        if (time === NEVER) continue;
        for (let at = 0; at <= SIZE; at++) next[at] = state[at];
        next[LEFT + word] ^= 1 << card;
        next[FREE + word] ^= 1 << card;
        next[COUNTS + (rank >> 3)] -= 1 << (rank << 2);
        next[SIZE]--;
        for (const below of under[card]) {
          const covers = over[below];
          const isCovered = has(next, LEFT, covers[0]) || has(next, LEFT, covers[covers.length - 1]);
          if (!isCovered) next[FREE + (below >> 5)] |= 1 << below;
        }
        this.offer(search, card, rank, time);
      }
    }
  }

  isWon(): boolean {
    return this.state[SIZE] === 0;
  }

  actionsOf(cards: readonly number[]): Action[] {
    const { ranks, piles, talon } = this.tableau;
    const actions: Action[] = [];
    let [top, time] = [talon[0], 0];
    for (const card of cards) {
      for (; !has(this.fitting, 2 * top, card); top = talon[++time]) actions.push({ type: 'draw' });
      actions.push({ type: 'move', from: piles[card], to: 'waste', count: 1 });
      top = ranks[card];
    }
    return actions;
  }

  /** Offers `next`, with this rank on the waste at this time. */
  private offer(search: BestFirstSearch, choice: number, top: number, time: number): void {
    const { next } = this;
    for (let word = 0; word < 2; word++) {
      next[DRAWS + word] = timeLeft(time, word);
      next[PLAYABLE + word] = next[FREE + word] & this.fitting[2 * top + word];
    }
    next[TIME] = time;
    if (!search.offer(next, choice)) return;
    if (this.lacksNeighbours(top, time)) return;
    // Every win plays the same cards, so the one with the fewest draws is the shortest.
    search.enqueue(this.seeksShortWin ? 64 * time + next[SIZE] : next[SIZE] && next[SIZE] + time);
  }

  /**
   * Whether counting proves `next` lost. Each card must go on a neighbour of its own, from the tableau, the stock or
   * the waste's top. Going up the ranks, each takes what is left of the rank below, and then what it needs from above.
   */
  private lacksNeighbours(top: number, time: number): boolean {
    const { next, stockCounts } = this;
    const supply = (rank: number): number =>
      countOf(next, COUNTS, rank) + countOf(stockCounts, 2 * time, rank) + (rank === top ? 1 : 0);
    const { wraps } = this.tableau;
    let below = wraps ? supply(RANK_COUNT - 1) : 0;
    let level = supply(0);
    for (let rank = 0; rank < RANK_COUNT; rank++) {
      // Where the ranks wrap, aces and kings are counted twice, which can only miss a proof.
      let above = rank < RANK_COUNT - 1 ? supply(rank + 1) : wraps ? supply(0) : 0;
      const unplaced = countOf(next, COUNTS, rank) - below;
      if (unplaced > 0 && (above -= unplaced) < 0) return true;
      below = level;
      level = above;
    }
    return false;
  }
}
