// The work that is done for one deal.
import { dealPosition, type AnyPosition, type AnyRules } from '@patience/rules';
import { autoplay, solve, type Solution, type SolveOptions } from '@patience/solver';
import { playAtRandom, playGreedily } from '../bots/simple-players.js';

export interface Solved extends Solution {
  readonly ms: number;
}

export function timedSolve(rules: AnyRules, position: AnyPosition, options: SolveOptions): Solved {
  const started = performance.now();
  const { verdict, moves, nodes } = solve(rules, position, options);
  return { verdict, moves, nodes, ms: Math.round((performance.now() - started) * 100) / 100 };
}

export interface TaskOptions extends SolveOptions {
  /** For a player that might otherwise never stop. */
  readonly maxMoves?: number;
}

/** Only `decide` compares several games. */
export const TASKS = {
  solve: ([rules], deal, options) => timedSolve(rules, dealPosition(rules, deal), options),
  decide: (games, deal, options) => games.map((rules) => solve(rules, dealPosition(rules, deal), options).verdict),
  hints: ([rules], deal) => autoplay(rules, deal),
  greedy: ([rules], deal, { maxMoves = Infinity }) => playGreedily(rules, deal, maxMoves),
  random: ([rules], deal, { maxMoves = Infinity }) => playAtRandom(rules, deal, maxMoves),
} satisfies Record<string, (games: readonly AnyRules[], deal: number, options: TaskOptions) => unknown>;

export type Task = keyof typeof TASKS;

export type ResultOf<Name extends Task> = ReturnType<(typeof TASKS)[Name]>;
