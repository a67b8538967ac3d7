import type { FamilyPosition } from '@patience/rules';
import type { BestFirstSearch } from '../../search/best-first.js';
import type { Model } from '../../search/model.js';
import { Columns, EMPTY, RANK } from './columns.js';
import { COLUMNS, DEAL, NO_MOVE, mayDeal, moveOf, pilesIn, rowsOf, tableauOf } from './tableau.js';
import { SOLVING } from './weights.js';

/** A state is its key, which is the columns and the number of rows dealt, and then the columns as they lie. */
const DEALT: number = COLUMNS;
const KEY_WIDTH: number = COLUMNS + 1;

/**
 * Every legal move, so that running out of states proves a loss. The order of the columns is left out of the key once
 * the stock is empty, since only a deal can tell one column from another.
 */
export class ExactModel implements Model {
  readonly state: Int32Array = new Int32Array(KEY_WIDTH + COLUMNS);
  readonly keyWidth: number = KEY_WIDTH;
  private readonly columns: Columns = new Columns(SOLVING);
  private readonly rows: readonly number[][];
  private readonly next: Int32Array = this.state.subarray(KEY_WIDTH);
  private readonly sorted: Int32Array = this.state.subarray(0, COLUMNS);

  constructor(private readonly position: FamilyPosition) {
    this.rows = rowsOf(position);
  }

  begin(search: BestFirstSearch): void {
    this.next.set(tableauOf(this.columns, pilesIn(this.position)));
    this.offer(search, 0, NO_MOVE);
  }

  expand(search: BestFirstSearch): void {
    const { columns, next, rows } = this;
    const tableau = next.slice();
    const dealt = this.state[DEALT];
    tableau.forEach((source, from) => {
      const top = columns.top(source);
      for (let count = columns.run(source); count > 0; count--) {
        for (let to = 0; to < COLUMNS; to++) {
          const target = tableau[to];
          if (target !== EMPTY && (columns.top(target) & RANK) !== (top & RANK) + count) continue;
          next.set(tableau);
          next[from] = columns.take(source, count);
          next[to] = columns.put(target, top, count);
          this.offer(search, dealt, moveOf(from, to, count));
        }
      }
    });
    if (dealt === rows.length || !mayDeal(columns, tableau, 0)) return;
    next.set(tableau.map((column, pile) => columns.put(column, rows[dealt][pile], 1)));
    this.offer(search, dealt + 1, DEAL);
  }

  private offer(search: BestFirstSearch, dealt: number, move: number): void {
    const { columns, next, sorted, state } = this;
    const isLastRow = dealt === this.rows.length;
    sorted.set(next);
    if (isLastRow) sorted.sort();
    state[DEALT] = dealt;
    if (!search.offer(state, move)) return;
    if (isLastRow && sorted[COLUMNS - 1] === EMPTY) search.win();
    // The queue's costs stop at 4095.
    else search.enqueue(next.reduce((cost, column) => cost + columns.cost(column), 0) >> 1);
  }
}
