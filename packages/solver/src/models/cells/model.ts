import { FOUNDATION, isSafe, type Board, type CardCode, type Tables } from '@patience/rules/kernel';
import type { BestFirstSearch } from '../../search/best-first.js';
import { ALL_HOME, type Heights } from '../bitsets/foundations.js';
import type { GameModel, Support } from '../model.js';
import * as moves from '../relative-move.js';
import type { VerifiedLine } from '../verified-line.js';
import { CardCosts, SCALE, costOf, weightsFor, type Weights } from './ordering.js';
import { PLACES, Tableau, WIDTH } from './tableau.js';

const { FREE_CELL, HOME, SPACE, moveOf } = moves;
const { AT_HOME, IN_CELL } = PLACES;
const NO_CARD: CardCode = 52;

/** It also needs the stock and the waste to be empty. A supermove is only a short way to write single moves. */
export const CELLS: readonly Support[] = [
  {
    build: ['alternate-colours', 'same-suit', 'other-suit', 'any-suit'],
    lift: ['single-cards', 'supermoves'],
    spaces: ['anything', 'kings'],
    stock: [false, true],
    forcedAces: [false, true],
    worryBack: [false, true],
    draw: ['any-time', 'last-resort'],
    drawCount: [1, 2, 3],
    redeals: [0, 1, 2, 'unlimited'],
    cells: [0, 1, 2, 3, 4, 5, 6, 7, 8],
  },
];

/** A choice is a `RelativeMove`. With this bit, its target is a bottom card, whose column is emptied to be the space. */
const REPLACING: number = 1 << 12;
/** Above that, a choice counts the moves since the first position. */
const SPENT: number = 13;
/** In `safeSuits`: that an entry has been worked out. */
const KNOWN: number = 16;
const OUT_OF_REACH: number = 64;

/** What is worked out once for a set of rules. Most searches are over sooner than this could be made afresh. */
class Workspace {
  readonly tableau: Tableau = new Tableau(new CardCosts());
  /** For each state of the foundations, a bit for each suit whose next card is safe. */
  readonly safeSuits: Uint8Array = new Uint8Array(ALL_HOME + 1);
  /** From `card * 5`: the card's parents, and then `NO_CARD`. */
  readonly parents: Uint8Array = new Uint8Array(5 * NO_CARD).fill(NO_CARD);
  /** For the state being expanded: how many cells it takes to uncover each card, and roughly what that costs. */
  readonly cellsNeeded: Uint8Array = new Uint8Array(NO_CARD);
  readonly digCost: Int32Array = new Int32Array(NO_CARD);
  readonly reachable: Uint8Array = new Uint8Array(NO_CARD);
  /** Its choices, and roughly what each adds to its cost. */
  readonly choices: Int32Array = new Int32Array(1024);
  readonly estimates: Int32Array = new Int32Array(1024);
  /** Each move of the choice being tried, as its card and where that came from. */
  readonly trail: Int32Array = new Int32Array(256);
  readonly state: Int32Array = new Int32Array(WIDTH);
  /** The model whose position the tableau was loaded from. */
  owner: CellsModel | undefined = undefined;

  constructor({ fits }: Tables) {
    for (let card = 0; card < NO_CARD; card++) {
      for (let parent = 0, at = card * 5; parent < NO_CARD; parent++)
        if (fits[(card << 6) | parent]) this.parents[at++] = parent;
    }
  }
}

const workspaces: WeakMap<Tables, Workspace> = new WeakMap();

/**
 * A game in which single cards move, under any rule of building, with or without cells.
 *
 * Putting a card in a cell is no step of its own. It can always wait until the move that needs it, since the cell stays
 * free meanwhile. So a choice moves one card to a parent, a space or its foundation, after putting in cells just the
 * cards that cover it and its target. Then cards leave cells for any parent that is on top, which can be undone.
 *
 *     K♦ 9♠ 8♥     "9♠ onto T♥" puts 8♥ and 2♣ in cells, and moves 9♠.
 *     T♥ 2♣        8♥ then comes back onto 9♠, and 2♣ stays in its cell.
 */
export class CellsModel implements GameModel {
  readonly state: Int32Array;
  readonly keyWidth: number = WIDTH;
  readonly nodeCost: number = 3;
  readonly weights: Weights;
  private readonly space: Workspace;
  private readonly tableau: Tableau;
  private choiceCount: number = 0;
  private trailSize: number = 0;
  private spent: number = 0;
  /** Set while a win is being turned into moves. */
  private line: VerifiedLine | undefined = undefined;

  constructor(
    private readonly board: Board,
    /** What each move so far adds to a state's cost. More finds shorter wins, and takes longer. */
    private readonly movePenalty: number = 0,
  ) {
    this.space = workspaces.get(board.tables) ?? new Workspace(board.tables);
    workspaces.set(board.tables, this.space);
    this.state = this.space.state;
    this.tableau = this.space.tableau;
    this.weights = weightsFor(board.rules);
  }

  begin(search: BestFirstSearch): void {
    this.load();
    this.offer(search, 0);
  }

  /** Follows the choices that look nearly as good as the best, and postpones the others. */
  expand(search: BestFirstSearch, postponed: boolean): void {
    const { tableau, space } = this;
    // Another search may have used the workspace while this one was paused.
    if (space.owner !== this) this.load();
    tableau.unpack(this.state);
    this.spent = search.lastChoice >> SPENT;
    this.listChoices();
    const { choices, estimates } = space;
    let best = 1 << 30;
    for (let at = 0; at < this.choiceCount; at++) if (estimates[at] < best) best = estimates[at];
    const limit = (best > 0 ? best : best >> 1) + SCALE * this.weights.margin;
    let nextBest = 1 << 30;
    for (let at = 0; at < this.choiceCount; at++) {
      if (estimates[at] > limit === postponed) this.follow(search, choices[at]);
      else if (estimates[at] < nextBest) nextBest = estimates[at];
    }
    if (!postponed && nextBest < 1 << 30) search.postpone(Math.max(0, nextBest / SCALE + this.weights.wait) | 0);
  }

  expandToMoves(choices: readonly number[], line: VerifiedLine): void {
    this.line = line;
    this.load();
    this.normalise();
    for (const choice of choices) {
      this.make(choice);
      this.normalise();
    }
    this.line = undefined;
  }

  private load(): void {
    this.space.owner = this;
    this.tableau.costs.use(this.weights, this.board.tables.fits);
    this.tableau.load(this.board);
  }

  private listChoices(): void {
    const { tableau } = this;
    const { cellsNeeded, digCost, reachable } = this.space;
    const { top, under, costs, freeCells, heights } = tableau;
    const { fits, rules } = this.board.tables;
    let count = 0;
    cellsNeeded.fill(OUT_OF_REACH);
    for (let column = 0; column < tableau.width; column++) {
      for (let card = top[column], cells = 0, cost = 0; card !== NO_CARD && cells <= freeCells; card = under[card]) {
        reachable[count++] = card;
        cellsNeeded[card] = cells++;
        digCost[card] = cost;
        // A card on a parent will mostly come straight back.
        cost +=
          fits[(card << 6) | under[card]] && under[card] !== NO_CARD
            ? costs.lifting
            : costs.inCell[card] - costs.of[card];
      }
    }
    this.choiceCount = 0;
    for (let at = 0; at < count; at++)
      this.listMoves(
        reachable[at],
        cellsNeeded[reachable[at]],
        digCost[reachable[at]] - costs.of[reachable[at]],
        count,
      );
    for (let left = tableau.cells0, first = 31; first < 64; left = tableau.cells1, first += 32) {
      for (; left !== 0; left &= left - 1) {
        const card = first - Math.clz32(left & -left);
        this.listMoves(card, 0, -costs.of[card], count);
      }
    }
    for (let suit = 0; suit < 4 && rules.worryBack; suit++) {
      const card = ((((heights >> (suit << 2)) & 15) - 1) << 2) | suit;
      // A card that would be safe to send home again is no use in a column.
      if (card >= 0 && (this.safeAt(heights - (1 << (suit << 2))) & (1 << suit)) === 0)
        this.listMoves(card, 0, 0, count);
    }
  }

  /** Lists the moves of a card that takes `cells` cells to pick up, at this cost. */
  private listMoves(card: CardCode, cells: number, cost: number, reachableCount: number): void {
    const { tableau } = this;
    const { parents, cellsNeeded, digCost, reachable } = this.space;
    const { place, under, costs, freeCells, heights } = tableau;
    const from = place[card];
    if (card >> 2 === ((heights >> ((card & 3) << 2)) & 15)) {
      this.list(moveOf(card, HOME), cost - costs.goingHome);
      if (this.safeAt(heights) & (1 << (card & 3))) return;
    }
    for (let at = card * 5, parent; (parent = parents[at]) !== NO_CARD; at++) {
      // Within one column, the card itself waits in a cell.
      const within = place[parent] === from;
      if (cellsNeeded[parent] + (within ? 0 : cells) > freeCells || (within && cellsNeeded[parent] <= cells + 1))
        continue;
      this.list(moveOf(card, parent), cost + digCost[parent] + costs.peek(card, parent));
    }
    if (this.board.tables.fits[(card << 6) | NO_CARD] === 0 || (from < IN_CELL && under[card] === NO_CARD)) return;
    cost += costs.peek(card, NO_CARD);
    if (tableau.spaces > 0) return this.list(moveOf(card, SPACE), cost);
    for (let at = 0; at < reachableCount && freeCells > 0; at++) {
      const bottom = reachable[at];
      if (under[bottom] !== NO_CARD || cellsNeeded[bottom] + (place[bottom] === from ? 0 : cells) >= freeCells)
        continue;
      this.list(moveOf(card, bottom) | REPLACING, cost + digCost[bottom] + costs.inCell[bottom] - costs.of[bottom]);
    }
  }

  private list(choice: number, estimate: number): void {
    this.space.choices[this.choiceCount] = choice;
    this.space.estimates[this.choiceCount++] = estimate;
  }

  private follow(search: BestFirstSearch, choice: number): void {
    const { trail } = this.space;
    this.trailSize = 0;
    this.make(choice);
    this.offer(search, choice);
    for (let at = this.trailSize - 1; at >= 0; at--) this.tableau.move(trail[at] & 63, trail[at] >> 6);
  }

  private offer(search: BestFirstSearch, choice: number): void {
    const { tableau } = this;
    const spent = this.spent + this.trailSize;
    this.normalise();
    if (!search.offer(tableau.state, choice | (spent << SPENT))) return;
    if (tableau.heights === ALL_HOME) search.win();
    else search.enqueue(costOf(tableau, this.weights, search) + ((spent * this.movePenalty) >> 2));
  }

  private make(choice: number): void {
    const { tableau } = this;
    const card = choice & 63;
    const target = (choice >> 6) & 63;
    const to = target === HOME ? AT_HOME : target === SPACE ? tableau.firstSpace() : tableau.place[target];
    if (target < NO_CARD) this.dig(to, choice & REPLACING ? NO_CARD : target);
    if (tableau.place[card] < IN_CELL) this.dig(tableau.place[card], card);
    this.move(card, to);
  }

  /** Puts a column's cards in cells until this one is on top. */
  private dig(column: number, card: CardCode): void {
    const { top } = this.tableau;
    while (top[column] !== card) this.move(top[column], IN_CELL);
  }

  private move(card: CardCode, to: number): void {
    if (this.line) this.play(this.line, card, to);
    this.space.trail[this.trailSize++ & 255] = card | (this.tableau.move(card, to) << 6);
  }

  private play(line: VerifiedLine, card: CardCode, to: number): void {
    // A forced ace has gone by itself.
    if (to >= IN_CELL && line.board.pile[card] === FOUNDATION) return;
    line.play(moveOf(card, to === AT_HOME ? HOME : to === IN_CELL ? FREE_CELL : this.tableau.top[to]));
  }

  /** Sends safe cards home, and empties what cells it can onto parents. */
  private normalise(): void {
    const { tableau } = this;
    while (this.sendSafeCardHome() || this.emptyCell(tableau.cells1, 63) || this.emptyCell(tableau.cells0, 31));
  }

  private sendSafeCardHome(): boolean {
    const { tableau } = this;
    const { heights } = tableau;
    for (let suits = this.safeAt(heights) & ~KNOWN; suits !== 0; suits &= suits - 1) {
      const suit = 31 - Math.clz32(suits & -suits);
      const card = (((heights >> (suit << 2)) & 15) << 2) | suit;
      if (tableau.place[card] !== IN_CELL && !tableau.isOnTop(card)) continue;
      this.move(card, AT_HOME);
      return true;
    }
    return false;
  }

  /** `last` is the card of the highest bit of `cards`. */
  private emptyCell(cards: number, last: CardCode): boolean {
    const { tableau } = this;
    const { parents } = this.space;
    for (let left = cards; left !== 0; left &= left - 1) {
      const card = last - Math.clz32(left & -left);
      for (let at = card * 5, parent; (parent = parents[at]) !== NO_CARD; at++) {
        if (!tableau.isOnTop(parent)) continue;
        this.move(card, tableau.place[parent]);
        return true;
      }
    }
    return false;
  }

  private safeAt(heights: Heights): number {
    return this.space.safeSuits[heights] || this.findSafe(heights);
  }

  private findSafe(heights: Heights): number {
    const foundations = Uint8Array.of(heights & 15, (heights >> 4) & 15, (heights >> 8) & 15, heights >> 12);
    let suits = KNOWN;
    for (let suit = 0; suit < 4; suit++) {
      if (foundations[suit] < 13 && isSafe(this.board.tables, foundations, (foundations[suit] << 2) | suit, 0))
        suits |= 1 << suit;
    }
    return (this.space.safeSuits[heights] = suits);
  }
}
