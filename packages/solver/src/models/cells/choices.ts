import type { CardCode } from '@patience/rules/kernel';
import * as moves from '../relative-move.js';
import type { Lookups } from './lookups.js';
import { PLACES, type Tableau } from './tableau.js';

const { HOME, SPACE, moveOf } = moves;
const { IN_CELL } = PLACES;
const NO_CARD: CardCode = 52;
const OUT_OF_REACH: number = 64;

/** A choice is a `RelativeMove`. With this bit, its target is a bottom card, whose column is emptied to be the space. */
export const REPLACING: number = 1 << 12;

/** Lists every move that the free cells are enough to prepare, with a rough guess at what each adds to the cost. */
export class Choices {
  readonly choices: Int32Array = new Int32Array(1024);
  readonly estimates: Int32Array = new Int32Array(1024);
  count: number = 0;
  /** How many cells it takes to uncover each card, and roughly what that costs. */
  private readonly cellsNeeded: Uint8Array = new Uint8Array(NO_CARD);
  private readonly digCost: Int32Array = new Int32Array(NO_CARD);
  /** The bottom cards that could be put in a cell. */
  private readonly bottoms: Uint8Array = new Uint8Array(IN_CELL);
  private bottomCount: number = 0;

  constructor(
    private readonly tableau: Tableau,
    private readonly lookups: Lookups,
  ) {}

  list(): void {
    const { tableau, cellsNeeded, digCost } = this;
    const { top, under, costs, heights, width } = tableau;
    this.count = 0;
    this.measureDigging();
    for (let column = 0; column < width; column++) {
      for (let card = top[column]; card !== NO_CARD && cellsNeeded[card] !== OUT_OF_REACH; card = under[card]) {
        this.listMoves(card, cellsNeeded[card], digCost[card] - costs.of[card]);
      }
    }
    for (let left = tableau.cells0, last = 31; last < 64; left = tableau.cells1, last += 32) {
      for (; left !== 0; left &= left - 1) {
        const card = last - Math.clz32(left & -left);
        this.listMoves(card, 0, -costs.of[card]);
      }
    }
    for (let suit = 0; suit < 4 && this.lookups.tables.rules.worryBack; suit++) {
      const card = ((((heights >> (suit << 2)) & 15) - 1) << 2) | suit;
      // A card that would be safe to send home again is no use in a column.
      if (card >= 0 && (this.lookups.safeSuits(heights - (1 << (suit << 2))) & (1 << suit)) === 0)
        this.listMoves(card, 0, 0);
    }
  }

  private measureDigging(): void {
    const { cellsNeeded, digCost } = this;
    const { top, under, costs, freeCells, width } = this.tableau;
    const { fits } = this.lookups.tables;
    cellsNeeded.fill(OUT_OF_REACH);
    this.bottomCount = 0;
    for (let column = 0; column < width; column++) {
      for (let card = top[column], cells = 0, cost = 0; card !== NO_CARD && cells <= freeCells; card = under[card]) {
        cellsNeeded[card] = cells++;
        digCost[card] = cost;
        if (under[card] === NO_CARD && cells <= freeCells) this.bottoms[this.bottomCount++] = card;
        // A card on a parent will mostly come straight back.
        cost += fits[(card << 6) | under[card]] ? costs.lifting : costs.inCell[card] - costs.of[card];
      }
    }
  }

  /** Lists the moves of a card that takes `cells` cells to pick up, at this cost. */
  private listMoves(card: CardCode, cells: number, cost: number): void {
    const { cellsNeeded, digCost, bottoms, lookups } = this;
    const { place, under, costs, freeCells, spaces, heights } = this.tableau;
    const { parents } = lookups;
    const from = place[card];
    if (card >> 2 === ((heights >> ((card & 3) << 2)) & 15)) {
      this.add(moveOf(card, HOME), cost - costs.goingHome);
      if (lookups.safeSuits(heights) & (1 << (card & 3))) return;
    }
    for (let at = card * 5, parent; (parent = parents[at]) !== NO_CARD; at++) {
      if (cellsNeeded[parent] > freeCells) continue;
      // Within one column, the card itself waits in a cell.
      if (place[parent] === from ? cellsNeeded[parent] <= cells + 1 : cellsNeeded[parent] + cells > freeCells) continue;
      this.add(moveOf(card, parent), cost + digCost[parent] + costs.peek(card, parent));
    }
    if (spaces === 0 && this.bottomCount === 0) return;
    if (lookups.tables.fits[(card << 6) | NO_CARD] === 0 || (from < IN_CELL && under[card] === NO_CARD)) return;
    cost += costs.peek(card, NO_CARD);
    if (spaces > 0) return this.add(moveOf(card, SPACE), cost);
    for (let at = 0; at < this.bottomCount; at++) {
      const bottom = bottoms[at];
      if (cellsNeeded[bottom] + (place[bottom] === from ? 0 : cells) >= freeCells) continue;
      this.add(moveOf(card, bottom) | REPLACING, cost + digCost[bottom] + costs.inCell[bottom] - costs.of[bottom]);
    }
  }

  private add(choice: number, estimate: number): void {
    this.choices[this.count] = choice;
    this.estimates[this.count++] = estimate;
  }
}
