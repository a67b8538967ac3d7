import type { CardCode } from '@patience/rules/kernel';
import { RETURNABLE, SAFE } from '../bitsets/foundations.js';
import * as moves from '../relative-move.js';
import { ROW, type Column, type ColumnTable } from './columns.js';
import type { Lookups } from './lookups.js';
import { PLACES, type Tableau } from './tableau.js';
import * as weights from './weights.js';

const { WEIGHTS } = weights;
const { FREE_CELL, HOME, SPACE } = moves;
const { AT_HOME, IN_RESERVE } = PLACES;
const { CHILDREN, COST, EMPTY, LONE_END, REST, ROW_BITS, TOP, TOP_SET } = ROW;
const NO_CARD: CardCode = 52;

/**
 * A choice is a `RelativeMove`, with the places of its card and its target above it. A target of `FREE_CELL` puts the
 * whole column in the reserve. With `MOVING_TARGET`, the target first starts a column of its own.
 */
const FROM: number = 12;
const TO: number = 16;
const MOVING_TARGET: number = 1 << 20;
export const CHOICE_BITS: number = 21;

/**
 * `reach` has these fields for each card within reach: its pile, its column once it is on top, and how many cards cover
 * it.
 */
const PLACE: number = 0;
const COLUMN: number = 1;
const DEPTH: number = 2;
/** Roughly what it costs to uncover it, and to pick it up. */
const UNCOVERING: number = 3;
const PICKING_UP: number = 4;

/** Lists every move that the reserve has the room to prepare, with a rough guess at what each adds to the cost. */
export class Choices {
  readonly choices: Int32Array = new Int32Array(1024);
  readonly estimates: Int32Array = new Int32Array(1024);
  count: number = 0;
  best: number = 0;
  /** A card's fields start at `card << 3`. */
  private readonly reach: Int32Array = new Int32Array(NO_CARD << 3);
  /** The cards within reach, and their children. */
  private reach0: number = 0;
  private reach1: number = 0;
  private children0: number = 0;
  private children1: number = 0;

  constructor(
    private readonly tableau: Tableau,
    private readonly table: ColumnTable,
    private readonly lookups: Lookups,
  ) {}

  list(): void {
    const { tableau, reach } = this;
    const { heights } = tableau;
    const { foundations } = this.lookups;
    const row = foundations.rowFor(heights);
    const safe0 = foundations.rows[row + SAFE];
    const safe1 = foundations.rows[row + SAFE + 1];
    this.count = 0;
    this.best = 1 << 30;
    this.findReach(safe0, safe1);
    for (let suit = 0; suit < 4; suit++) {
      const card = (((heights >> (suit << 2)) & 15) << 2) | suit;
      if (!this.isInReach(card)) continue;
      const at = card << 3;
      const cost = reach[at + PICKING_UP] - WEIGHTS.goingHome;
      this.add(card | (HOME << 6) | (reach[at + PLACE] << FROM), cost);
    }
    // A card that is safe to send home goes nowhere else.
    for (let left = this.reach0 & this.children0 & ~safe0; left !== 0; left &= left - 1) {
      this.listBuilds(31 - Math.clz32(left & -left));
    }
    for (let left = this.reach1 & this.children1 & ~safe1; left !== 0; left &= left - 1) {
      this.listBuilds(63 - Math.clz32(left & -left));
    }
    if (tableau.spaceRoom === 0 && tableau.spaces > 0) this.listKings(safe1);
    for (let word = 0; word < 2; word++) {
      for (let left = foundations.rows[row + RETURNABLE + word]; left !== 0; left &= left - 1)
        this.listWorryingBack(32 * word + 31 - Math.clz32(left & -left));
    }
  }

  /** Makes a choice that was listed for this position. */
  static make(tableau: Tableau, choice: number): void {
    const card = choice & 63;
    const target = (choice >> 6) & 63;
    let from = (choice >> FROM) & 15;
    let to = (choice >> TO) & 15;
    if (target === FREE_CELL) return tableau.dig(from, NO_CARD);
    if (target < NO_CARD && to < IN_RESERVE) {
      tableau.dig(to, target);
      if (choice & MOVING_TARGET) tableau.reserve(target, to);
      if (from === to && tableau.isInReserve(card)) from = IN_RESERVE;
    }
    if (from < IN_RESERVE) tableau.dig(from, card);
    if (choice & MOVING_TARGET) to = tableau.startColumn(target, IN_RESERVE);
    if (target === HOME) tableau.sendHome(card, from);
    else if (target === SPACE) tableau.startColumn(card, from);
    else tableau.build(card, from, to);
  }

  private findReach(safe0: number, safe1: number): void {
    const { tableau, reach, lookups } = this;
    const { rows } = this.table;
    const { columns, room, reserve0, reserve1, spaceRoom, spaces } = tableau;
    const mayClear = tableau.cells > 0 && (spaceRoom > 0 || spaces === 0);
    let reach0 = reserve0;
    let reach1 = reserve1;
    let children0 = 0;
    let children1 = 0;
    for (let place = 0; place < tableau.width; place++) {
      let column = columns[place];
      if (column === EMPTY) continue;
      let cost = 0;
      for (let depth = 0; ; depth++) {
        const card = rows[column + TOP];
        const rest = rows[column + REST];
        const own = rows[column + COST] - rows[rest + COST];
        const built = rows[rest + CHILDREN + (card >> 5)] & (1 << card);
        let picking = cost - own;
        if (built) picking += WEIGHTS.shuffling;
        if ((rows[rest + TOP_SET] & safe0) | (rows[rest + TOP_SET + 1] & safe1)) picking -= WEIGHTS.freeing;
        if ((rows[rest + CHILDREN] & reserve0) | (rows[rest + CHILDREN + 1] & reserve1)) picking -= WEIGHTS.fetching;
        reach0 |= rows[column + TOP_SET];
        reach1 |= rows[column + TOP_SET + 1];
        children0 |= rows[column + CHILDREN];
        children1 |= rows[column + CHILDREN + 1];
        const at = card << 3;
        reach[at + PLACE] = place;
        reach[at + COLUMN] = column;
        reach[at + DEPTH] = depth;
        reach[at + UNCOVERING] = cost;
        reach[at + PICKING_UP] = picking;
        if (depth === room) break;
        // A card that lies on a parent costs less to lift, since it usually comes straight back from the reserve.
        cost += built ? WEIGHTS.lifting : WEIGHTS.digging - own;
        if (rest === EMPTY) {
          if (mayClear) this.add(card | (FREE_CELL << 6) | (place << FROM), cost + WEIGHTS.clearing);
          break;
        }
        column = rest;
      }
    }
    for (let left = reserve0, last = 31; last < 64; left = reserve1, last += 32) {
      for (; left !== 0; left &= left - 1) {
        const card = last - Math.clz32(left & -left);
        this.reachDirectly(card, IN_RESERVE, -WEIGHTS.digging);
        children0 |= lookups.children[card << 1];
        children1 |= lookups.children[(card << 1) | 1];
      }
    }
    this.reach0 = reach0;
    this.reach1 = reach1;
    this.children0 = children0;
    this.children1 = children1;
  }

  private reachDirectly(card: CardCode, place: number, cost: number): void {
    const { reach } = this;
    const at = card << 3;
    reach[at + PLACE] = place;
    reach[at + DEPTH] = 0;
    reach[at + PICKING_UP] = cost;
  }

  private isInReach(card: CardCode): boolean {
    return ((card < 32 ? this.reach0 : this.reach1) & (1 << card)) !== 0;
  }

  private listBuilds(card: CardCode): void {
    const { reach, tableau, table } = this;
    const { rows } = table;
    const { parents } = this.lookups;
    const { room } = tableau;
    const mayStart = tableau.spaces * tableau.spaceRoom > 0;
    const from = reach[(card << 3) + PLACE];
    const depth = reach[(card << 3) + DEPTH];
    const picking = reach[(card << 3) + PICKING_UP];
    for (let next = card * 5, parent; (parent = parents[next]) !== NO_CARD; next++) {
      if (!this.isInReach(parent)) continue;
      const at = parent << 3;
      const to = reach[at + PLACE];
      const choice = card | (parent << 6) | (from << FROM) | (to << TO);
      let needed = depth;
      if (to !== IN_RESERVE) {
        const column: Column = reach[at + COLUMN];
        const under = reach[at + DEPTH];
        // Within one column, the card itself waits in the reserve.
        needed = from === to ? Math.max(under, depth - 1) : under + depth;
        if (from === to ? under > depth + 1 : needed <= room) {
          const cost = table.costOfBuilding(column, card);
          this.add(choice, picking + reach[at + UNCOVERING] + cost);
        }
        if (column < LONE_END) continue;
        needed++;
      }
      if (!mayStart || needed > room) continue;
      const digging = from === to && to !== IN_RESERVE ? reach[(card << 3) + UNCOVERING] : 0;
      const alone: Column = (parent + 1) << ROW_BITS;
      const cost = rows[alone + COST] + table.costOfBuilding(alone, card) + WEIGHTS.starting;
      this.add(choice | MOVING_TARGET, picking - digging + reach[at + PICKING_UP] + cost);
    }
  }

  private listKings(safe1: number): void {
    const { reach } = this;
    for (let king = NO_CARD - 4; king < NO_CARD; king++) {
      if (!this.isInReach(king) || safe1 & (1 << king)) continue;
      const from = reach[(king << 3) + PLACE];
      if (from === IN_RESERVE || reach[(king << 3) + COLUMN] >= LONE_END) this.listStart(king);
    }
  }

  private listStart(card: CardCode): void {
    const { reach } = this;
    const cost = this.table.rows[((card + 1) << ROW_BITS) + COST] + WEIGHTS.starting;
    this.add(card | (SPACE << 6) | (reach[(card << 3) + PLACE] << FROM), reach[(card << 3) + PICKING_UP] + cost);
  }

  private listWorryingBack(card: CardCode): void {
    const { spaces, spaceRoom, room } = this.tableau;
    this.reachDirectly(card, AT_HOME, 0);
    this.listBuilds(card);
    if (spaces > 0 && (spaceRoom > 0 ? room > 0 : card >= NO_CARD - 4)) this.listStart(card);
  }

  private add(choice: number, estimate: number): void {
    if (estimate < this.best) this.best = estimate;
    this.choices[this.count] = choice;
    this.estimates[this.count++] = estimate;
  }
}
