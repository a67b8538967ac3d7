// The work that is done for one deal.
import { dealPosition, type Move, type Outcome, type AnyPosition, type AnyRules } from '@patience/rules';
import { autoplay, solve, type Solution, type SolveOptions } from '@patience/solver';

export interface Solved extends Solution {
  readonly ms: number;
}

export function timedSolve(rules: AnyRules, position: AnyPosition, options: SolveOptions): Solved {
  const started = performance.now();
  const { verdict, moves, nodes } = solve(rules, position, options);
  return { verdict, moves, nodes, ms: Math.round((performance.now() - started) * 100) / 100 };
}

export interface Results {
  readonly solve: Solved;
  readonly decide: Solution['verdict'];
  readonly autoplay: { readonly status: Outcome; readonly moves: readonly Move[] };
}

export type Task = keyof Results;

export const TASKS: { [Name in Task]: (rules: AnyRules, deal: number, options: SolveOptions) => Results[Name] } = {
  solve: (rules, deal, options) => timedSolve(rules, dealPosition(rules, deal), options),
  decide: (rules, deal, options) => solve(rules, dealPosition(rules, deal), { ...options, shorten: false }).verdict,
  autoplay: (rules, deal) => autoplay(rules, deal),
};
