import type { Board, Tables } from '@patience/rules/kernel';
import type { BestFirstSearch } from '../../../search/best-first.js';
import { countBits } from '../bitsets/card-sets.js';
import { ALL_HOME } from '../bitsets/foundations.js';
import type { GameModel, Reductions } from '../model.js';
import { HOME } from '../relative-move.js';
import type { VerifiedLine } from '../verified-line.js';
import { CHOICE_BITS, Choices } from './choices.js';
import { ColumnTable, ROW } from './columns.js';
import { MoveRecorder } from './expand-to-moves.js';
import { Lookups } from './lookups.js';
import { Tableau, keyWords, stateWords } from './tableau.js';
import { TwinMerging } from './twins.js';
import * as weights from './weights.js';

const { COST, UNDUG } = ROW;
const { COST_STEP, WEIGHTS } = weights;

/** Above a choice's own bits, it counts the moves since the first position, up to this many. */
const MAX_SPENT: number = 1023;

/** A search that has grown to this many nodes will probably need every choice, so it postpones no more. */
const LARGE: number = 5000;

/** The memory that a search works in. It is reused, because most searches take less time than allocating it would. */
class Workspace {
  readonly twins: TwinMerging;
  readonly table: ColumnTable;
  /** The first position, the one being expanded, and a successor of that. */
  readonly root: Tableau;
  readonly base: Tableau;
  readonly next: Tableau;
  readonly choices: Choices;

  constructor(tables: Tables) {
    const lookups = new Lookups(tables);
    this.twins = new TwinMerging(tables);
    this.table = new ColumnTable(lookups, this.twins.standIns);
    [this.root, this.base, this.next] = [0, 1, 2].map(() => new Tableau(this.table, lookups));
    this.choices = new Choices(this.base, this.table, lookups);
  }
}

/** A search runs one model at a time, and is handed on to the next. Its workspace goes with it. */
const workspaces: WeakMap<BestFirstSearch, WeakMap<Tables, Workspace>> = new WeakMap();

/**
 * A game in which single cards move, under any rule of building, with or without cells.
 *
 * Putting a card in the reserve (see `Tableau`) is no step of its own. It can always wait until the move that needs
 * it, since there is more room meanwhile. So a choice moves one card to a parent or its foundation, after putting in
 * the reserve just the cards that cover it and its target. Then cards leave the reserve for any parent that is on top,
 * which can be undone.
 *
 *     K♦ 9♠ 8♥     "9♠ onto T♥" puts 8♥ and 2♣ in cells, and moves 9♠.
 *     T♥ 2♣        8♥ then comes back onto 9♠, and 2♣ stays in its cell.
 *
 * A card starts a column only to be built on, so that too is part of a choice: "9♠ to a space, and 8♥ onto it".
 * Emptying a column into the reserve is a choice of its own, since it takes room that may not be there later.
 */
export class CellsModel implements GameModel {
  readonly state: Int32Array;
  readonly keyWidth: number;
  readonly nodeCost: number = 3;
  readonly weights: Record<string, number> = WEIGHTS;
  movePenalty: number = 0;
  private workspace!: Workspace;
  private spent: number = 0;
  /** Whether the search is starting again, with finer keys. */
  private refined: boolean = false;

  constructor(
    private readonly board: Board,
    private readonly reductions: Reductions,
  ) {
    this.keyWidth = keyWords(board.columns);
    this.state = new Int32Array(stateWords(board.columns));
  }

  begin(search: BestFirstSearch): void {
    const { tables } = this.board;
    const known = workspaces.get(search) ?? new WeakMap<Tables, Workspace>();
    const { twins, table, root, base, next } = (this.workspace = known.get(tables) ?? new Workspace(tables));
    workspaces.set(search, known.set(tables, this.workspace));
    if (!this.refined) twins.reset(this.reductions.twinMerging);
    this.refined = false;
    table.clear();
    this.spent = 0;
    root.load(this.board);
    base.copy(root);
    next.copy(root);
    this.offer(search, 0);
  }

  /** Follows the choices that look nearly as good as the best, and postpones the others. */
  expand(search: BestFirstSearch, postponed: boolean): void {
    const { table, base, next, choices: list } = this.workspace;
    if (table.full) return void (search.status = 'full');
    base.unpack(this.state);
    this.spent = search.lastChoice >> CHOICE_BITS;
    list.list();
    const { choices, estimates, count, best } = list;
    // A search for a short win cannot be so greedy.
    const margin = postponed || search.table.size < LARGE ? WEIGHTS.margin + 6 * COST_STEP * this.movePenalty : 1 << 29;
    const limit = (best > 0 ? best : best >> 1) + margin;
    let nextBest = 1 << 30;
    for (let at = 0; at < count; at++) {
      if (estimates[at] > limit === postponed) {
        next.copy(base);
        Choices.make(next, choices[at]);
        this.offer(search, choices[at]);
      } else if (estimates[at] < nextBest) nextBest = estimates[at];
    }
    if (!postponed && nextBest < 1 << 30) search.postpone((Math.max(0, nextBest + WEIGHTS.wait) / COST_STEP) | 0);
  }

  refine(): boolean {
    return (this.refined = this.workspace.twins.refine());
  }

  expandToMoves(choices: readonly number[], line: VerifiedLine): void {
    const { root, next } = this.workspace;
    const recorder = (next.recorder = new MoveRecorder(root.cells * root.spaceRoom > 0));
    next.copy(root);
    next.normalise();
    for (const choice of choices) {
      next.pack(this.state);
      next.unpack(this.state);
      Choices.make(next, choice);
      next.normalise();
    }
    next.recorder = undefined;
    recorder.play(line);
  }

  private offer(search: BestFirstSearch, choice: number): void {
    const { base, next, twins } = this.workspace;
    next.normalise();
    // Count the moves that this choice adds to a win. Going home is free, since every win does that once for each card.
    // So is a trip to the reserve and straight back, which becomes part of a supermove.
    const entered = countBits(next.reserve0 & ~base.reserve0) + countBits(next.reserve1 & ~base.reserve1);
    const spent = Math.min(this.spent + entered + (((choice >> 6) & 63) === HOME ? 0 : 1), MAX_SPENT);
    next.pack(this.state);
    if (!search.offer(this.state, choice | (spent << CHOICE_BITS))) return;
    twins.note(next.heights);
    if (next.heights === ALL_HOME) search.win();
    else search.enqueue(this.cost(search) + spent * this.movePenalty);
  }

  /** Guesses how far `next` is from a win. */
  private cost({ visits }: BestFirstSearch): number {
    const { rows } = this.workspace.table;
    const { columns, width, heights, room, reserve0, reserve1 } = this.workspace.next;
    let cost = WEIGHTS.reserve * (countBits(reserve0) + countBits(reserve1));
    let undug = 0;
    for (let at = 0; at < width; at++) {
      cost += rows[columns[at] + COST];
      undug ^= rows[columns[at] + UNDUG];
    }
    if (room < 2) cost += room === 0 ? WEIGHTS.noRoom : WEIGHTS.littleRoom;
    cost += visits.penalty(heights, 0, WEIGHTS.sameHome) + visits.penalty(undug, 1, WEIGHTS.sameUndug);
    return (cost / COST_STEP) | 0;
  }
}
