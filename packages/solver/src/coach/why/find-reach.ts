import type { Position, Rules } from '@patience/rules';
import { Board, NO_CARD, stepCard, type Step } from '@patience/rules/kernel';
import { GenericModel } from '../../models/builders/generic/model.js';
import { ALL_REDUCTIONS } from '../../models/builders/model.js';
import { BudgetedSearch } from '../../search/budgeted-search.js';
import type { Work } from '../../work.js';
import { cardOver } from '../neighbours.js';
import { Reach, add } from './reach.js';
import { runsReachModel } from './runs-reach.js';

/** Each of these limits is about half a second of search. */
const RUNS_POSITIONS: number = 600_000;
const KERNEL_POSITIONS: number = 80_000;

/** Finds a `Reach` under any rules, by taking notes as the generic model plays every legal move. */
class KernelReach extends GenericModel {
  readonly reach: Reach = new Reach();

  protected override play(step: Step): number {
    for (let card = stepCard(step); card !== NO_CARD; card = cardOver(this.board, card)) add(this.reach.played, card);
    return super.play(step);
  }

  /** Every state is visited, so the order does not matter. */
  protected override cost(): number {
    const { board, reach } = this;
    for (const pile of board.tables.sources) add(reach.exposed, board.top[pile]);
    for (let suit = 0; suit < 4; suit++) reach.heights[suit] = Math.max(reach.heights[suit], board.foundations[suit]);
    reach.space ||= board.top.indexOf(NO_CARD) < board.columns;
    reach.freeCell ||= board.freeCell() >= 0;
    return 0;
  }
}

/** Visits every position that a lost one leads to, and says what happens in them. Gives up if there are too many. */
export function* findingReach(rules: Rules, lost: Position): Work<Reach | undefined> {
  const board = new Board(rules, lost);
  const runs = runsReachModel(board);
  const model = runs ?? new KernelReach(board, ALL_REDUCTIONS);
  const search = new BudgetedSearch({});
  const status = yield* search.run(model, runs ? RUNS_POSITIONS : KERNEL_POSITIONS);
  return status === 'exhausted' ? model.reach : undefined;
}
