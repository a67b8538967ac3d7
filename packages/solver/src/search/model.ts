import type { BestFirstSearch } from './best-first.js';

/** A graph to search: states that pack into a few 32-bit words, and numbered choices that lead from one to another. */
export interface Model {
  /** The state at hand, packed. States with equal words must be equally winnable. */
  readonly state: Int32Array;
  /**
   * How many of those words are the key: four or more. Either no words follow, or four whose bits are options. Of two
   * states with one key, one that has all of the other's options must be at least as winnable.
   */
  readonly keyWidth: number;
  /** Offers the first state to the search. */
  begin(search: BestFirstSearch): void;
  /** Offers every successor of `state`, which it may overwrite. If it calls `postpone`, it is called again later. */
  expand(search: BestFirstSearch, postponed: boolean): void;
}
