// All that the element's script and the solver's script share.
import type { AnyRules, StoredRules } from '@patience/rules';
import type { Adviser } from '@patience/session';

export interface SolverScript {
  /** The solver's own copy of a built-in game. It knows its tuned models by identity, and not by name. */
  builtIn(stored: StoredRules): AnyRules;
  /** Gives hints for this game, whichever copy of its rules a question comes with. The element asks for nothing else. */
  adviser(rules: AnyRules, signal: AbortSignal): Pick<ReturnType<Adviser>, 'hint' | 'viewsNeeded'>;
  /** The first deal from this number on that is proved winnable. It gives up if none is found soon. */
  findDeal(rules: AnyRules, from: number, signal: AbortSignal): Promise<{ deal: number } | null | undefined>;
}

/** A classic script cannot export, so the solver's leaves itself on the global object. */
export const SOLVER: unique symbol = Symbol.for('patience.solver');
export const globals = globalThis as { [SOLVER]?: SolverScript };
