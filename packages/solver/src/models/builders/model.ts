import type { Rules } from '@patience/rules';
import type { Model } from '../../search/model.js';
import type { VerifiedLine } from './verified-line.js';

/** A game from one position, with the positions that are equally winnable merged. */
export interface GameModel extends Model {
  /** Roughly how long a node takes, with the fastest model's as 1. It lets a budget in nodes stand for a time. */
  readonly nodeCost: number;
  /** The numbers that order its search, for `pnpm tune` to fit. */
  readonly weights?: Record<string, number>;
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

/** The fields of `Rules` that only name the game or lay out the deal. A model reads the position instead. */
type Layout = 'name' | 'title' | 'columns' | 'faceDown' | 'filledCells' | 'acesHome';

/**
 * For each rule, the values under which a model is exact. A new rule does not compile until every model answers for
 * it, and a new value is unsupported until it is listed.
 */
export type Support = { readonly [Field in Exclude<keyof Rules, Layout>]: readonly Rules[Field][] };

function meets(support: Support, rules: Rules): boolean {
  for (const field in support) {
    const values: readonly unknown[] = support[field as keyof Support];
    if (!values.includes(rules[field as keyof Support])) return false;
  }
  return true;
}

/** A model lists several `Support`s when one rule's values depend on another's. */
export function supports(supported: readonly Support[], rules: Rules): boolean {
  return supported.some((support) => meets(support, rules));
}
