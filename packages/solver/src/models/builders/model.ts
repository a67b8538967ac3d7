import type { Model } from '../../search/model.js';
import type { VerifiedLine } from './verified-line.js';

/** A game from one position, with the positions that are equally winnable merged. */
export interface GameModel extends Model {
  /** Roughly how long a node takes, with the fastest model's as 1. It lets a budget in nodes stand for a time. */
  readonly nodeCost: number;
  /** The numbers that order its search, for `pnpm tune` to fit. */
  readonly weights?: Record<string, number>;
  /** What each move so far adds to a state's cost, in a model that counts them. More finds shorter wins, and takes longer. */
  movePenalty?: number;
  /** Plays a winning line of choices as ordinary moves. */
  expandToMoves(choices: readonly number[], line: VerifiedLine): void;
}

/** Ways of searching less. None changes a verdict, and the tests show that by switching each off. */
export interface Reductions {
  /** The models that merge many arrangements of the columns into one state. */
  readonly specialisedModels: boolean;
  /** In the generic model, sending safe cards home at once. */
  readonly safeMoves: boolean;
  /** In the movable-runs model, dropping a state whose waste can never be cleared. */
  readonly wasteDeadlines: boolean;
  /** In the movable-runs and any-cards models, dropping a state in which some card can never move. */
  readonly deadlocks: boolean;
  /** In the cells and any-cards models, giving one key to positions that differ only by swapped twins. */
  readonly twinMerging: boolean;
  /** Trying a stricter game first for a win, and a looser one for a loss. */
  readonly easierQuestions: boolean;
}

export const ALL_REDUCTIONS: Reductions = {
  specialisedModels: true,
  safeMoves: true,
  wasteDeadlines: true,
  deadlocks: true,
  twinMerging: true,
  easierQuestions: true,
};
