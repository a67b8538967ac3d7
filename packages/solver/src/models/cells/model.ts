import { FOUNDATION, NO_CARD, isSafe, type Board, type CardCode, type Tables } from '@patience/rules/kernel';
import type { BestFirstSearch } from '../../search/best-first.js';
import { ALL_HOME, heightOf, type Heights } from '../bitsets/foundations.js';
import type { GameModel, Support } from '../model.js';
import { FREE_CELL, HOME, SPACE, moveOf } from '../relative-move.js';
import type { VerifiedLine } from '../verified-line.js';
import { costOf, weightsFor, type Weights } from './ordering.js';
import { AT_HOME, IN_CELL, Tableau, WIDTH } from './tableau.js';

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
/** Choices that put more cards than this in cells are postponed. */
const SHALLOW: number = 2;

/** For each state of the foundations, once it is known: a bit for each suit whose next card is safe, and this one. */
const KNOWN: number = 16;
const safeSuits: WeakMap<Tables, Uint8Array> = new WeakMap();

/** Most searches are over sooner than a tableau's arrays can be allocated, so the last one is used again. */
let spare: Tableau | undefined;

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
  private readonly tableau: Tableau = spare ?? new Tableau();
  readonly weights: Weights;
  private readonly tables: Tables;
  private readonly safe: Uint8Array;
  /** Each move of the choice being tried, as its card and where that came from. */
  private readonly trail: number[] = [];
  private moves: number = 0;
  /** Set while a win is being turned into moves. */
  private line: VerifiedLine | undefined = undefined;

  constructor(
    private readonly board: Board,
    /** What each move so far adds to a state's cost. More finds shorter wins, and takes longer. */
    private readonly movePenalty: number = 0,
  ) {
    spare = undefined;
    this.state = this.tableau.state;
    this.tables = board.tables;
    this.weights = weightsFor(board.rules);
    if (!safeSuits.has(this.tables)) safeSuits.set(this.tables, new Uint8Array(ALL_HOME + 1));
    this.safe = safeSuits.get(this.tables) as Uint8Array;
  }

  begin(search: BestFirstSearch): void {
    this.tableau.load(this.board, this.weights);
    this.offer(search, 0);
  }

  expand(search: BestFirstSearch, postponed: boolean): void {
    const { tableau } = this;
    tableau.unpack();
    const { cards, height, freeCells, width } = tableau;
    const least = postponed ? SHALLOW + 1 : 0;
    const most = postponed ? freeCells : Math.min(freeCells, SHALLOW);
    this.moves = search.lastChoice >> SPENT;
    for (let column = 0; column < width; column++) {
      for (let depth = 0; depth <= most && depth < height[column]; depth++) {
        this.followMoves(search, cards[(column << 6) + height[column] - 1 - depth], depth, least, most);
      }
    }
    for (let left = tableau.cells0; left !== 0; left &= left - 1)
      this.followMoves(search, 31 - Math.clz32(left & -left), 0, least, most);
    for (let left = tableau.cells1; left !== 0; left &= left - 1)
      this.followMoves(search, 63 - Math.clz32(left & -left), 0, least, most);
    for (let suit = 0; suit < 4 && this.tables.rules.worryBack; suit++) {
      const top = ((heightOf(tableau.heights, suit) - 1) << 2) | suit;
      // A card that would be safe to send home again is no use in a column.
      if (top >= 0 && (this.safeAt(tableau.heights - (1 << (suit << 2))) & (1 << suit)) === 0)
        this.followMoves(search, top, 0, least, most);
    }
    if (most < freeCells) search.postpone(this.weights.deepDig);
  }

  expandToMoves(choices: readonly number[], line: VerifiedLine): void {
    this.line = line;
    this.tableau.load(this.board, this.weights);
    this.normalise();
    for (const choice of choices) {
      this.make(choice);
      this.normalise();
    }
    this.line = undefined;
  }

  release(): void {
    spare = this.tableau;
  }

  /** Follows the moves of a card under `depth` others that put from `least` to `most` cards in cells. */
  private followMoves(search: BestFirstSearch, card: CardCode, depth: number, least: number, most: number): void {
    const { tableau } = this;
    const { column, index, height, width } = tableau;
    const { fits } = this.tables;
    const from = column[card];
    if (card >> 2 === heightOf(tableau.heights, card & 3)) {
      if (depth >= least) this.follow(search, moveOf(card, HOME));
      if (this.safeAt(tableau.heights) & (1 << (card & 3))) return;
    }
    for (let parent = (card & ~3) + 4, end = Math.min(parent + 4, NO_CARD); parent < end; parent++) {
      const to = column[parent];
      if (to >= width || fits[(card << 6) | parent] === 0) continue;
      // Within one column, the card itself waits in a cell.
      if (to === from && index[card] <= index[parent] + 1) continue;
      const cells = tableau.depth(parent) + (to === from ? 0 : depth);
      if (cells >= least && cells <= most) this.follow(search, moveOf(card, parent));
    }
    if (fits[(card << 6) | NO_CARD] === 0 || (from < width && index[card] === 0)) return;
    if (tableau.spaces > 0) return void (depth >= least && this.follow(search, moveOf(card, SPACE)));
    for (let to = 0; to < width; to++) {
      const cells = height[to] + (to === from ? 0 : depth);
      if (cells >= least && cells <= most) this.follow(search, moveOf(card, tableau.cards[to << 6]) | REPLACING);
    }
  }

  private follow(search: BestFirstSearch, choice: number): void {
    const { trail, tableau } = this;
    this.make(choice);
    this.offer(search, choice);
    while (trail.length > 0) {
      const undo = trail.pop() as number;
      tableau.move(undo & 63, undo >> 6);
    }
  }

  private offer(search: BestFirstSearch, choice: number): void {
    const { tableau } = this;
    const moves = this.moves + this.trail.length;
    this.normalise();
    if (choice === 0) this.trail.length = 0;
    if (!search.offer(tableau.state, choice | (moves << SPENT))) return;
    if (tableau.heights === ALL_HOME) search.win();
    else search.enqueue(costOf(tableau, this.weights, search) + (moves * this.movePenalty) / 4);
  }

  private make(choice: number): void {
    const { tableau } = this;
    const card = choice & 63;
    const target = (choice >> 6) & 63;
    const to = target === HOME ? AT_HOME : target === SPACE ? tableau.height.indexOf(0) : tableau.column[target];
    if (target < NO_CARD) this.dig(to, choice & REPLACING ? 0 : tableau.index[target] + 1);
    if (tableau.column[card] < IN_CELL) this.dig(tableau.column[card], tableau.index[card] + 1);
    this.move(card, to);
  }

  /** Puts a column's top cards in cells, until it is no higher than this. */
  private dig(column: number, height: number): void {
    const { tableau } = this;
    while (tableau.height[column] > height)
      this.move(tableau.cards[(column << 6) + tableau.height[column] - 1], IN_CELL);
  }

  private move(card: CardCode, to: number): void {
    const { tableau, line } = this;
    if (!line) return void this.trail.push(card | (tableau.move(card, to) << 6));
    const onto =
      to === AT_HOME
        ? HOME
        : to === IN_CELL
          ? FREE_CELL
          : tableau.height[to] === 0
            ? SPACE
            : tableau.cards[(to << 6) + tableau.height[to] - 1];
    // A forced ace has gone by itself.
    if (to < IN_CELL || line.board.pile[card] !== FOUNDATION) line.play(moveOf(card, onto));
    tableau.move(card, to);
  }

  /** Sends safe cards home, and empties what cells it can onto parents. */
  private normalise(): void {
    while (
      this.sendSafeCardHome() ||
      this.emptyCell(this.tableau.cells1, 32) ||
      this.emptyCell(this.tableau.cells0, 0)
    );
  }

  private sendSafeCardHome(): boolean {
    const { tableau } = this;
    const { heights } = tableau;
    for (let suits = this.safeAt(heights) & ~KNOWN; suits !== 0; suits &= suits - 1) {
      const suit = 31 - Math.clz32(suits & -suits);
      const card = (heightOf(heights, suit) << 2) | suit;
      if (tableau.column[card] !== IN_CELL && tableau.depth(card) > 0) continue;
      this.move(card, AT_HOME);
      return true;
    }
    return false;
  }

  private emptyCell(cards: number, first: CardCode): boolean {
    const { tableau } = this;
    for (let left = cards; left !== 0; left &= left - 1) {
      const card = first + 31 - Math.clz32(left & -left);
      for (let parent = (card & ~3) + 4, end = Math.min(parent + 4, NO_CARD); parent < end; parent++) {
        if (
          this.tables.fits[(card << 6) | parent] === 0 ||
          tableau.column[parent] >= IN_CELL ||
          tableau.depth(parent) > 0
        )
          continue;
        this.move(card, tableau.column[parent]);
        return true;
      }
    }
    return false;
  }

  private safeAt(heights: Heights): number {
    if (this.safe[heights] !== 0) return this.safe[heights];
    const foundations = Uint8Array.from([0, 1, 2, 3], (suit) => heightOf(heights, suit));
    const isNextSafe = (height: number, suit: number): boolean =>
      height < 13 && isSafe(this.tables, foundations, (height << 2) | suit, 0);
    return (this.safe[heights] = foundations.reduce(
      (suits, height, suit) => suits | (+isNextSafe(height, suit) << suit),
      KNOWN,
    ));
  }
}
