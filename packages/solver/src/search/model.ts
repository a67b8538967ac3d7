import type { Board, Step } from '@patience/rules/kernel';
import type { Frontier } from './frontier.js';

/** A way to see a game from one position: states that pack into a few words, and the choices between them. */
export interface Model {
  /** The current state, packed. States with equal words must be equally winnable. */
  readonly state: Int32Array;
  /**
   * How many of those words are its key: four or more. Either none or four follow, whose bits are options: of two
   * states with one key, one that has all of the other's options must be at least as winnable.
   */
  readonly keyWidth: number;
  /** Offers the first state to the frontier. */
  begin(frontier: Frontier): void;
  /** Offers the frontier every state that follows from `state`, which it may overwrite. It may `postpone` some. */
  expand(frontier: Frontier, postponed: boolean): void;
  /** The ordinary moves for a winning line of choices. It plays them on `board`, which holds the first position. */
  spell(choices: readonly number[], board: Board): Step[];
}
