import type { Position, Rules } from '@patience/engine';
import { attemptsFor } from '../../dist/models/builders/choose.js';
import { ALL_REDUCTIONS } from '../../dist/models/builders/model.js';
import { BudgetedSearch } from '../../dist/search/budgeted-search.js';
import { finish } from '../../dist/work.js';

/** Asks every looser game, even those that the solver comes to only after a long search. */
export function isLostInLooserGame(rules: Rules, position: Position, nodes: number): boolean {
  const search = new BudgetedSearch({});
  const lost = [...attemptsFor(rules, position, ALL_REDUCTIONS)].some(
    ({ model, provesWin }) => !provesWin && finish(search.run(model, nodes)) === 'exhausted',
  );
  search.release();
  return lost;
}
