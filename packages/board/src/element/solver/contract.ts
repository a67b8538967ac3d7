// All that the element's script and the solver's script share.
import type { Rules } from '@patience/rules';
import type { Adviser } from '@patience/session';

export interface SolverScript {
  readonly adviser: Adviser;
  /** The first deal from this number on that is proved winnable. It gives up if none is found soon. */
  findDeal(rules: Rules, from: number, signal: AbortSignal): Promise<{ deal: number } | null | undefined>;
}

/** A classic script cannot export, so the solver's leaves itself on the global object. */
export const SOLVER: unique symbol = Symbol.for('patience.solver');
export const globals = globalThis as { [SOLVER]?: SolverScript };
