// All that the element's script and the solver's script share.
import type { AnyRules, StoredRules } from '@patience/rules';
import type { Adviser } from '@patience/session';

export interface SolverScript {
  /** The solver's own copy of a built-in game. It knows its tuned models by identity, and not by name. */
  builtIn(stored: StoredRules): AnyRules;
  /** Answers a session's questions about this game, whichever copy of its rules they come with. */
  adviser(rules: AnyRules, signal: AbortSignal): ReturnType<Adviser>;
  /** The first deal from this number on that is proved winnable. It gives up if none is found soon. */
  findDeal(rules: AnyRules, from: number, signal: AbortSignal): Promise<{ deal: number } | null | undefined>;
}

/** A classic script cannot export, so the solver's leaves itself on the global object. */
export const SOLVER: unique symbol = Symbol.for('patience.solver');
export const globals = globalThis as { [SOLVER]?: SolverScript };
