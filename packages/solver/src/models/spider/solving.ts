import type { FamilyPosition, FamilyRules } from '@patience/rules';
import { BudgetedSearch, type Progress } from '../../search/budgeted-search.js';
import type { FamilySolution, FamilySolveOptions, Verdict } from '../../strategy.js';
import { Beam, type Breadth } from './beam.js';
import { Columns } from './columns.js';
import { isDeadlocked } from './deadlock.js';
import { ExactModel } from './exact.js';
import { actionOf, pilesIn, rowsOf, tableauOf } from './tableau.js';
import { SOLVING } from './weights.js';

const FIRST_WIDTH: number = 8;
/** A beam needs about this much memory for each position of its width, counting arrays that it has outgrown. */
const BYTES_A_WIDTH: number = 2 ** 16;
/** After a beam fails, the exact search gets this many nodes for each position of its width. */
const EXACT_NODES_A_WIDTH: number = 16;
/** The beam reports its progress after this many nodes. */
const SLICE: number = 4096;

/**
 * Looks for a win one row of the stock at a time: it searches, and deals the next row to the positions that take it
 * best. It pauses after each level, and leaves any win in `beam.cleared`.
 */
function* searchingByRows(beam: Beam, position: FamilyPosition, width: number): Generator<void, void> {
  const breadth: Breadth = { width, perKind: Math.ceil(Math.sqrt(width) / 3), patience: 8 };
  let first = beam.end;
  beam.addRoot(tableauOf(beam.columns, pilesIn(position)));
  for (const row of rowsOf(position)) {
    beam.start(first);
    while (beam.step(breadth)) yield;
    beam.fillSpaces(first, breadth);
    const best = beam.keepBest(first, breadth, (node) => (beam.mayDeal(node) ? beam.costDealt(node, row) : -1));
    first = beam.end;
    for (const node of best) beam.addDealt(node, row);
  }
  beam.start(first);
  while (beam.step(breadth) && beam.cleared < 0) yield;
}

/**
 * Tries ever wider beams, for as long as they fit in memory, and after each a small exact search that can prove a loss.
 * A beam charges for each move, so its wins need no shortening.
 */
export function* solvingSpider(
  _: FamilyRules,
  position: FamilyPosition,
  options: FamilySolveOptions,
): Generator<Progress, FamilySolution> {
  const { megabytes = 256, nodes = Infinity } = options;
  const bytes = megabytes * 2 ** 20;
  const search = new BudgetedSearch({ ...options, megabytes: megabytes / 4 });
  const isSpent = (): boolean => search.nodes >= nodes || search.isStopped;
  const answer = (verdict: Verdict, moves: readonly number[] = []): FamilySolution => ({
    verdict,
    actions: moves.map(actionOf),
    nodes: search.nodes,
  });

  function* winning(width: number): Generator<Progress, number[] | undefined> {
    const beam = new Beam(new Columns(SOLVING), width);
    const before = search.nodes;
    const levels = searchingByRows(beam, position, width);
    for (let reported = 0, isDone = false; !isDone && !isSpent() && beam.bytes < bytes / 2;) {
      isDone = levels.next().done === true;
      search.nodes = before + beam.made;
      if (beam.made < reported + SLICE) continue;
      reported = beam.made;
      yield search.report();
    }
    return beam.cleared < 0 ? undefined : beam.lineTo(beam.cleared);
  }

  if (position.piles.stock.length === 0 && isDeadlocked(pilesIn(position))) return answer('unwinnable');
  for (let width = FIRST_WIDTH, isLast = false; !isLast && !isSpent(); width *= 2) {
    const moves = yield* winning(width);
    if (moves) return answer('winnable', moves);
    if (isSpent()) break;
    isLast = 2 * width * BYTES_A_WIDTH > bytes;
    // A loss is seldom small enough to prove while the stock lasts, and then it is so small that little is needed.
    const share = position.piles.stock.length > 0 ? 1 : 16;
    const status = yield* search.run(new ExactModel(position), isLast ? Infinity : share * width * EXACT_NODES_A_WIDTH);
    if (status === 'exhausted') return answer('unwinnable');
    if (status === 'won') return answer('winnable', search.winningLine);
  }
  return answer('unknown');
}
