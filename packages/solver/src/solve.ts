import type { Move, Position, Rules } from '@patience/rules';
import { Board, decodeMove, type Step } from '@patience/rules/kernel';
import { Effort, type Budget, type Progress } from './effort.js';
import { planFor, type Plan, type Stage } from './plan.js';
import { shorten } from './shorten.js';
import { finish } from './work.js';

export type { Progress };

/** `unwinnable` is a proof. A search that was cut short says `unknown`. */
export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

export interface Solution extends Progress {
  readonly verdict: Verdict;
  /** A win from the position, without its forced steps; empty unless the verdict is `winnable`. */
  readonly moves: Move[];
}

export interface SolveOptions extends Budget {
  /** Whether to look for a short win, and cut pointless moves from it. The default is true. */
  readonly shorten?: boolean;
}

function* spell(
  effort: Effort,
  stage: Stage,
  rules: Rules,
  position: Position,
  short: boolean,
): Generator<Progress, Step[]> {
  const spellLast = ({ model, rules: searched }: Stage): Step[] => {
    const board = new Board(searched, position);
    const steps = model.spell(effort.winningLine(), board);
    if (!board.won) throw new Error('solver bug: a solution does not win');
    return short ? shorten(new Board(rules, position), steps) : steps;
  };
  const steps = spellLast(stage);
  for (const briefer of (short && stage.briefer?.()) || []) {
    if ((yield* effort.search(briefer)) !== 'won') continue;
    const other = spellLast(briefer);
    return other.length < steps.length ? other : steps;
  }
  return steps;
}

/** `solving`, by a plan of the caller's choice. */
export function* following(
  plan: Plan,
  rules: Rules,
  unsettled: Position,
  options: SolveOptions,
): Generator<Progress, Solution> {
  const board = new Board(rules, unsettled);
  board.settle();
  const position = board.toPosition();
  const effort = new Effort(options);
  try {
    for (const stage of plan(rules, position)) {
      const standing = yield* effort.search(stage);
      if (standing === 'exhausted' && stage.provesLoss)
        return { verdict: 'unwinnable', moves: [], nodes: effort.nodes };
      if (standing !== 'won') continue;
      const steps = yield* spell(effort, stage, rules, position, options.shorten ?? true);
      return { verdict: 'winnable', moves: steps.map(decodeMove), nodes: effort.nodes };
    }
    return { verdict: 'unknown', moves: [], nodes: effort.nodes };
  } finally {
    effort.end();
  }
}

/**
 * `solve`, a few milliseconds at a time. Between steps a worker can read its messages, and `return` cancels.
 * Like `solve`, it sees every card.
 */
export function solving(rules: Rules, position: Position, options: SolveOptions = {}): Generator<Progress, Solution> {
  return following(planFor, rules, position, options);
}

/** Decides whether a position can be won by someone who knows every card, face-down ones included. */
export function solve(rules: Rules, position: Position, options: SolveOptions = {}): Solution {
  return finish(solving(rules, position, options));
}
