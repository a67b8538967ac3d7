import type { Position, Rules } from '@patience/engine';
import { attemptsFor } from '@patience/solver/internal/models/builders/choose';
import { ALL_REDUCTIONS } from '@patience/solver/internal/models/builders/model';
import { BudgetedSearch } from '@patience/solver/internal/search/budgeted-search';
import { finish } from '@patience/solver/internal/work';

/** Asks every looser game, even those that the solver comes to only after a long search. */
export function isLostInLooserGame(rules: Rules, position: Position, nodes: number): boolean {
  const search = new BudgetedSearch({});
  const lost = [...attemptsFor(rules, position, ALL_REDUCTIONS)].some(
    ({ model, provesWin }) => !provesWin && finish(search.run(model, nodes)) === 'exhausted',
  );
  search.release();
  return lost;
}
