import { lowestBit } from '../../models/builders/bitsets/card-sets.js';
import { RANK_COUNT, type Tableau } from '../../models/golf/tableau.js';

/** Cards to play one on another. It ends in a draw, unless its last card turns another up or wins. */
export interface Run {
  readonly cards: readonly number[];
  readonly draws: boolean;
  readonly worth: number;
}

/** Playing a card is worth 1, and 1 for each card under it. It gains this for each that it turns up. */
const TURN_UP: number = 0.5;
/** It gains up to this much if few unseen cards would take it. */
const SCARCE: number = 2;

const DRAW: Run = { cards: [], draws: true, worth: -Infinity };

/** A quick player of Golf and TriPeaks for rollouts. It never looks at a card that has not been turned up. */
export class Player {
  /** How many cards are left. */
  size: number = 0;
  private readonly ranks: Int8Array;
  /** The cards that have nothing on them. */
  private readonly free: Int8Array;
  private freeCount: number = 0;
  /** For each card: how many lie directly on it, and how many lie under it at any depth. */
  private readonly covers: Int8Array;
  private readonly depths: Int8Array;
  /** How many cards of each rank have not been seen. */
  private readonly unseen: Int8Array = new Int8Array(RANK_COUNT);
  private unseenCount: number = 0;
  private readonly line: number[] = [];
  private best: Run = DRAW;
  private found: Run[] | undefined;

  constructor(private readonly tableau: Tableau) {
    this.ranks = Int8Array.from(tableau.ranks);
    this.free = new Int8Array(this.ranks.length);
    this.covers = new Int8Array(this.ranks.length);
    const below = (card: number): number[] => tableau.under[card].flatMap((other) => [other, ...below(other)]);
    this.depths = this.ranks.map((_, card) => new Set(below(card)).size);
  }

  /** Starts again. The unseen ranks are the stock's from the first drawn, and then those of the face-down cards. */
  reset(order: readonly number[]): void {
    const { hidden, over, talon } = this.tableau;
    this.size = this.ranks.length;
    this.freeCount = 0;
    this.unseen.fill(0);
    this.unseenCount = order.length;
    for (const rank of order) this.unseen[rank]++;
    for (let card = 0, used = talon.length - 1; card < this.size; card++) {
      if (hidden[card]) this.ranks[card] = order[used++];
      if ((this.covers[card] = over[card].length) === 0) this.free[this.freeCount++] = card;
    }
  }

  /** Every run that can be played on the waste's top card, the empty one included. */
  runs(): Run[] {
    const found: Run[] = (this.found = []);
    this.bestRun(this.tableau.talon[0]);
    this.found = undefined;
    return found;
  }

  worthOf({ worth }: Run): number {
    return worth;
  }

  /** Plays a run, and then the rest of the game by the runs that are worth most. Returns how many cards are left. */
  playOut(first: Run, order: readonly number[]): number {
    const { talon, hidden } = this.tableau;
    this.reset(order);
    for (let run = first, top = talon[0], drawn = 0; ; run = this.bestRun(top)) {
      for (const card of run.cards) {
        top = this.ranks[card];
        const freed = this.freeCount - 1;
        let at = 0;
        while (this.free[at] !== card) at++;
        this.take(at);
        for (at = freed; at < this.freeCount; at++) if (hidden[this.free[at]]) this.see(this.ranks[this.free[at]]);
      }
      if (this.size === 0 || (run.draws && drawn === talon.length - 1)) return this.size;
      if (run.draws) top = this.see(order[drawn++]);
    }
  }

  private see(rank: number): number {
    this.unseen[rank]--;
    this.unseenCount--;
    return rank;
  }

  /** Plays the free card at an index. The last free card takes its place, and those that it frees are added after. */
  private take(at: number): void {
    const { free } = this;
    const under = this.tableau.under[free[at]];
    free[at] = free[--this.freeCount];
    this.size--;
    for (let side = 0; side < under.length; side++)
      if (--this.covers[under[side]] === 0) free[this.freeCount++] = under[side];
  }

  private putBack(at: number, card: number): void {
    const under = this.tableau.under[card];
    for (let side = 0; side < under.length; side++) if (this.covers[under[side]]++ === 0) this.freeCount--;
    this.free[this.freeCount++] = this.free[at];
    this.free[at] = card;
    this.size++;
  }

  private bestRun(top: number): Run {
    this.best = DRAW;
    this.extend(top, 0);
    return this.best;
  }

  private unseenNeighbours(ranks: number): number {
    let count = 0;
    for (let rest = this.tableau.neighbours(ranks); rest; rest &= rest - 1) count += this.unseen[lowestBit(rest)];
    return count;
  }

  private consider(worth: number, draws: boolean): void {
    if (!this.found && worth <= this.best.worth) return;
    this.best = { cards: this.line.slice(), draws, worth };
    this.found?.push(this.best);
  }

  private extend(top: number, worth: number): void {
    const { free, ranks, line, tableau } = this;
    const fits = tableau.neighbours(1 << top);
    let freeRanks = 0;
    for (let at = 0; at < this.freeCount; at++) {
      const card = free[at];
      const rank = ranks[card];
      freeRanks |= 1 << rank;
      if (((fits >> rank) & 1) === 0) continue;
      const freed = this.freeCount - 1;
      this.take(at);
      line.push(card);
      let turned = 0;
      for (let index = freed; index < this.freeCount; index++) if (tableau.hidden[free[index]]) turned++;
      const scarcity = SCARCE / (1 + this.unseenNeighbours(1 << rank));
      const more = worth + 1 + this.depths[card] + scarcity;
      if (this.size === 0) this.consider(Infinity, false);
      else if (turned > 0) this.consider(more + TURN_UP * turned + 1, false);
      else this.extend(rank, more);
      line.pop();
      this.putBack(at, card);
    }
    // Stopping here is worth the chance that the next draw lets a card be played. A run that goes on is sure of that.
    if (!this.found && (line.length === 0 ? this.best === DRAW : worth + 1 <= this.best.worth)) return;
    this.consider(worth + this.unseenNeighbours(freeRanks) / (this.unseenCount || 1), true);
  }
}
