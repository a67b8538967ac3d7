import type { BestFirstSearch } from './best-first.js';

/** A graph to search: states that pack into a few 32-bit words, and numbered choices that lead from one to another. */
export interface Model {
  /** The state at hand, packed. States with equal words must be equally winnable. */
  readonly state: Int32Array;
  /** How many of those words are the key: four or more. Of the states with one key, only the first is searched. */
  readonly keyWidth: number;
  /**
   * Set if the key is followed by four words whose bits are options. A state is then dropped only for one that has its
   * key and all of its options, which must be at least as winnable.
   */
  readonly hasOptions?: boolean;
  /** Offers the first state to the search. */
  begin(search: BestFirstSearch): void;
  /** Offers every successor of `state`, which it may overwrite. If it calls `postpone`, it is called again later. */
  expand(search: BestFirstSearch, postponed: boolean): void;
  /**
   * Asked when no state is left. A model whose keys have turned out too coarse to prove a loss makes them finer and
   * says so, and the search starts again.
   */
  refine?(): boolean;
}
