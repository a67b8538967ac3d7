import { FOUNDATION, type Board, type CardCode, type Tables } from '@patience/rules/kernel';
import type { BestFirstSearch } from '../../search/best-first.js';
import { ALL_HOME } from '../bitsets/foundations.js';
import type { GameModel, Support } from '../model.js';
import * as moves from '../relative-move.js';
import type { VerifiedLine } from '../verified-line.js';
import { Choices, REPLACING } from './choices.js';
import { Lookups } from './lookups.js';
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

/** From this bit up, a choice counts the moves since the first position. */
const SPENT: number = 13;

/** What is made once for a set of rules. Most searches are over sooner than this could be made afresh. */
class Workspace {
  readonly tableau: Tableau = new Tableau(new CardCosts());
  readonly lookups: Lookups;
  readonly choices: Choices;
  /** Each move of the choice being tried, as its card and where that came from. */
  readonly trail: Int32Array = new Int32Array(256);
  readonly state: Int32Array = new Int32Array(WIDTH);
  /** The model whose position the tableau was loaded from. */
  owner: CellsModel | undefined = undefined;

  constructor(tables: Tables) {
    this.lookups = new Lookups(tables);
    this.choices = new Choices(this.tableau, this.lookups);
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
  readonly nodeCost: number = 5;
  readonly weights: Weights;
  private readonly workspace: Workspace;
  private readonly tableau: Tableau;
  private trailSize: number = 0;
  private spent: number = 0;
  /** Set while a win is being turned into moves. */
  private line: VerifiedLine | undefined = undefined;

  constructor(
    private readonly board: Board,
    /** What each move so far adds to a state's cost. More finds shorter wins, and takes longer. */
    private readonly movePenalty: number = 0,
  ) {
    this.workspace = workspaces.get(board.tables) ?? new Workspace(board.tables);
    workspaces.set(board.tables, this.workspace);
    this.state = this.workspace.state;
    this.tableau = this.workspace.tableau;
    this.weights = weightsFor(board.rules);
  }

  begin(search: BestFirstSearch): void {
    this.load();
    this.offer(search, 0);
  }

  /** Follows the choices that look nearly as good as the best, and postpones the others. */
  expand(search: BestFirstSearch, postponed: boolean): void {
    const { tableau, workspace } = this;
    // Another search may have used the workspace while this one was paused.
    if (workspace.owner !== this) this.load();
    tableau.unpack(this.state);
    this.spent = search.lastChoice >> SPENT;
    workspace.choices.list();
    const { choices, estimates, count } = workspace.choices;
    let best = 1 << 30;
    for (let at = 0; at < count; at++) if (estimates[at] < best) best = estimates[at];
    const limit = (best > 0 ? best : best >> 1) + SCALE * this.weights.margin;
    let nextBest = 1 << 30;
    for (let at = 0; at < count; at++) {
      const waits = estimates[at] > limit;
      if (waits === postponed) this.follow(search, choices[at]);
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
    this.workspace.owner = this;
    this.tableau.costs.use(this.weights, this.board.tables.fits);
    this.tableau.load(this.board);
  }

  private follow(search: BestFirstSearch, choice: number): void {
    const { trail } = this.workspace;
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
    this.workspace.trail[this.trailSize++ & 255] = card | (this.tableau.move(card, to) << 6);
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
    for (let suits = this.workspace.lookups.safeSuits(heights); suits !== 0; suits &= suits - 1) {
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
    const { parents } = this.workspace.lookups;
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
}
