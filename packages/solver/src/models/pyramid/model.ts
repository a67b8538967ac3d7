import type { Action, FamilyPosition, FamilyRules } from '@patience/rules';
import type { BestFirstSearch } from '../../search/best-first.js';
import { countBits, lowestBit } from '../builders/bitsets/card-sets.js';
import { timeLeft, type TimedModel } from '../timed.js';
import { Cards, KING, PLACES } from './cards.js';
import { expandToActions, type Removal } from './expand-to-actions.js';
import { Partners } from './partners.js';

/** The words of a state. The key is the places that are filled, and the cards that are left, a byte for each group. */
const FILLED: number = 0;
const SETS: number = 1;
/** The options count down the time, which is a pass and the stock's first card. They hold 128 steps, and the key the rest. */
const ERA: number = 3;
const OPTIONS: number = 4;
const PASS: number = 8;
const STOCK: number = 9;
/** About how many moves have been made. */
const MOVES: number = 10;

/** In the order of the search, a card left in the pyramid costs as much as this many steps of time. */
const CARD_COST: number = 4;

/**
 * Pyramid. A choice takes a free card of the pyramid with a partner, at the first chance, and free kings leave at once.
 *
 * A pair of two talon cards helps only by uncovering a card of the waste, so it is no choice of its own. Whenever two
 * cards came to lie together in the waste, they could have left as a pair. So a card of the waste can be reached if
 * the cards after it cancel in nested pairs, perhaps with the next few of the stock:
 *
 *     waste  5  9  2  J | 4  stock        2 and J leave, then 9 and 4, and the 5 is free.
 */
export class PyramidModel implements TimedModel {
  readonly state: Int32Array = new Int32Array(MOVES + 1);
  readonly keyWidth: number = OPTIONS;
  readonly hasOptions: boolean = true;
  seeksShortWin: boolean = false;
  private readonly next: Int32Array = new Int32Array(MOVES + 1);
  private readonly cards: Cards;
  private readonly partners: Partners;
  private readonly kings: number;
  private readonly stack: Int8Array = new Int8Array(52);

  constructor(
    rules: FamilyRules,
    private readonly start: FamilyPosition,
  ) {
    this.cards = new Cards(rules, start);
    this.partners = new Partners(this.cards);
    this.kings = this.placesWhere((rank) => rank === KING);
  }

  begin(search: BestFirstSearch): void {
    const { partners } = this;
    this.reset();
    if (partners.dealt.every((set, group) => partners.canClear(group, set))) this.offer(search, 0);
  }

  expand(search: BestFirstSearch): void {
    const { state, cards } = this;
    const { groups, bits, members } = this.partners;
    const filled = state[FILLED];
    for (let rest = filled; rest; rest &= rest - 1) {
      const place = lowestBit(rest);
      if (cards.covers[place] & filled) continue;
      const group = groups[place];
      for (let others = this.setOf(state, group) & (bits[place] < 4 ? 0xf0 : 0x0f); others; others &= others - 1) {
        const other = members[8 * group + lowestBit(others)];
        if (other < place || (other < PLACES && cards.covers[other] & filled)) continue;
        const choice = (place << 8) | (other << 1);
        if (this.play(choice)) this.offer(search, choice);
        if (other >= PLACES && other < state[STOCK] && this.play(choice | 1)) this.offer(search, choice | 1);
      }
    }
  }

  isWon(): boolean {
    return this.state[FILLED] === 0;
  }

  actionsOf(choices: readonly number[]): Action[] {
    const pairs: [number, number][] = [];
    this.reset();
    const removals = choices.map((choice): Removal => {
      this.state.set(this.next);
      this.play(choice, pairs);
      return [choice >> 8, (choice & 0xff) >> 1];
    });
    return expandToActions(this.cards, this.start, removals, pairs);
  }

  private placesWhere(holds: (rank: number) => boolean): number {
    return this.cards.ranks.slice(0, PLACES).reduce((set, rank, place) => (holds(rank) ? set | (1 << place) : set), 0);
  }

  /** Makes `next` the first state. */
  private reset(): void {
    const next = this.next.fill(0);
    next[FILLED] = this.placesWhere((rank) => rank > 0);
    this.partners.dealt.forEach((set, group) => (next[SETS + (group >> 2)] |= set << (group << 3)));
    next[STOCK] = this.cards.stockStart;
    this.takeKings();
  }

  private setOf(state: Int32Array, group: number): number {
    return (state[SETS + (group >> 2)] >> (group << 3)) & 0xff;
  }

  private isLeft(card: number): boolean {
    return ((this.setOf(this.next, this.partners.groups[card]) >> this.partners.bits[card]) & 1) === 1;
  }

  /** Takes a pair out of `next`. Returns false if that is proved to lose. */
  private take(card: number, other: number): boolean {
    const { next, partners } = this;
    const group = partners.groups[card];
    next[SETS + (group >> 2)] ^= ((1 << partners.bits[card]) | (1 << partners.bits[other])) << (group << 3);
    next[MOVES]++;
    return partners.canClear(group, this.setOf(next, group));
  }

  private takeKings(): void {
    const { next } = this;
    // A king may lie on another, which has a lower number.
    for (let kings = this.kings & next[FILLED]; kings;) {
      const place = 31 - Math.clz32(kings);
      kings ^= 1 << place;
      if (this.cards.covers[place] & next[FILLED]) continue;
      next[FILLED] ^= 1 << place;
      next[MOVES]++;
    }
  }

  /**
   * Makes `next` the state after a choice, unless that is impossible or proved to lose. A choice is a place, its
   * partner, and a bit that says to wait for the next pass. The talon's pairs that must leave are added to `pairs`.
   */
  private play(choice: number, pairs?: [number, number][]): boolean {
    const { state, next } = this;
    const place = choice >> 8;
    const other = (choice & 0xff) >> 1;
    for (let at = 0; at <= MOVES; at++) next[at] = state[at];
    if (!this.take(place, other)) return false;
    next[FILLED] ^= 1 << place;
    if (other < PLACES) next[FILLED] ^= 1 << other;
    else if (other >= state[STOCK]) this.drawTo(other);
    else if ((choice & 1) === 0) {
      if (!this.uncover(other, pairs)) return false;
    } else {
      if (++next[PASS] === this.cards.passes) return false;
      this.drawTo(this.cards.ranks.length);
      next[MOVES]++;
      next[STOCK] = PLACES;
      this.drawTo(other);
    }
    this.takeKings();
    return true;
  }

  private drawTo(card: number): void {
    const { next } = this;
    if (this.seeksShortWin) for (let at = next[STOCK]; at < card; at++) if (this.isLeft(at)) next[MOVES]++;
    next[STOCK] = card;
  }

  /** Takes away all that lies on a card of the waste, in nested pairs. Returns whether that can be done. */
  private uncover(target: number, pairs?: [number, number][]): boolean {
    const { next, stack } = this;
    const { ranks, stockStart } = this.cards;
    // Two cards that were in the waste from the start cannot be paired before a redeal.
    const firstToPair = next[PASS] === 0 ? stockStart : 0;
    let depth = 0;
    let card = target + 1;
    for (; card < next[STOCK] || (depth > 0 && card < ranks.length); card++) {
      if (!this.isLeft(card)) continue;
      if (depth === 0 || card < firstToPair || ranks[stack[depth - 1]] + ranks[card] !== KING) stack[depth++] = card;
      else if (this.take(stack[--depth], card)) pairs?.push([stack[depth], card]);
      else return false;
    }
    next[STOCK] = card;
    return depth === 0;
  }

  private offer(search: BestFirstSearch, choice: number): void {
    const { next } = this;
    const end = this.cards.ranks.length;
    // The same position always has the same time, whichever cards have left from in front of the stock.
    while (next[STOCK] < end && !this.isLeft(next[STOCK])) next[STOCK]++;
    const time = next[PASS] * (end - PLACES + 1) + next[STOCK] - PLACES;
    next[ERA] = time >> 7;
    for (let word = 0; word < 4; word++) next[OPTIONS + word] = timeLeft(time & 127, word);
    if (!search.offer(next, choice)) return;
    const left = countBits(next[FILLED]);
    // The talon's kings take a move each, in the first pass.
    const moves = next[MOVES] + this.cards.kingsBefore[next[PASS] > 0 ? end : next[STOCK]];
    search.enqueue(this.seeksShortWin ? moves + left : left && CARD_COST * left + time);
  }
}
