// What a family in code may bring in place of the plain search and the sampling hints. families.ts lists who does.
import type { Action, FamilyPosition, FamilyRules, FamilyView } from '@patience/rules';
import type { Played } from './coach/families/horizon.js';
import type { Phrase } from './coach/phrase.js';
import type { Budget, Progress } from './search/budgeted-search.js';
import type { Work } from './work.js';

/** `unwinnable` is a proof. A search that was cut short says `unknown`. */
export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

export interface FamilySolveOptions extends Budget {
  /** Whether to look for a short win, and cut pointless moves from it. The default is true. */
  readonly shorten?: boolean;
}

export interface FamilySolution extends Progress {
  readonly verdict: Verdict;
  /** A win, without its forced steps; empty unless the verdict is `winnable`. */
  readonly actions: readonly Action[];
}

/** The next few moves, or why there are none. `lost` is a proof from the visible cards, and `stuck` is not. */
export type FamilyPlan = readonly Action[] | 'lost' | 'stuck';

export interface FamilyStrategy {
  /**
   * Searches from a position that has no forced step left and is not won. It honours every option, yields every few
   * milliseconds, and says `unwinnable` only after a complete search. The caller replays a win by the family's rules.
   */
  solving?(
    rules: FamilyRules,
    position: FamilyPosition,
    options: FamilySolveOptions,
  ): Generator<Progress, FamilySolution>;
  /** What a review may spend on one position, in the nodes of `solving`: about a third of a second's work. */
  readonly nodes?: number;
  /** Whether `solving` decides every deal. Only then can a daily deal be a winnable one and never change. */
  readonly decidesEveryDeal?: boolean;

  /**
   * Plans from the view alone, and the same on every machine: work is counted in nodes, never in time. A plan repeats
   * no position, and ends where an unseen card shows or at a win. The caller checks it, and keeps hints to it.
   */
  planning?(rules: FamilyRules, view: FamilyView): Work<FamilyPlan>;
  /** Proves a dead end that has too many positions for a walk through every move. The walk follows if it cannot. */
  isDeadEnd?(view: FamilyView): boolean;
  /** Whether no position can come twice in a game. Hints then need not keep to an earlier plan, which saves time. */
  readonly neverRepeats?: boolean;
  /** A hint's sentence, without its full stop, for a plan that starts by moving a card. It may name only seen cards. */
  reason?(plan: readonly Played[]): Phrase;
}
