import type { Move, Position, Rules } from '@patience/rules';
import { Board, decodeMove } from '@patience/rules/kernel';
import { planFor, type Stage } from './plan.js';
import { Frontier, type Standing } from './search/frontier.js';
import { shorten } from './shorten.js';

/** `unwinnable` is a proof. A search that was cut short says `unknown`. */
export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

export interface Progress {
  /** How many positions the search has met. */
  readonly nodes: number;
}

export interface Solution extends Progress {
  readonly verdict: Verdict;
  /** A win from the position, without its forced steps; empty unless the verdict is `winnable`. */
  readonly moves: Move[];
}

export interface SolveOptions {
  /** Gives up after about this many positions. The same budget always gives the same answer. */
  readonly nodes?: number;
  /** Gives up after this long. */
  readonly milliseconds?: number;
  /** The most memory to search in. The default is 256. */
  readonly megabytes?: number;
  /** Whether to cut pointless moves from a win. The default is true. */
  readonly shorten?: boolean;
  /** Gives up once `aborted` is true. An `AbortSignal` will do. */
  readonly signal?: { readonly aborted: boolean };
  /** Called every few milliseconds. */
  readonly onProgress?: (progress: Progress) => void;
}

/** Nodes between looks at the clock and the signal. */
const SLICE: number = 8192;

/** The last search's memory, for the next: most searches are over sooner than fresh memory can be had. */
let spare: Frontier | undefined;
const SPARE_BYTES: number = 16 * 2 ** 20;

function spell({ model }: Stage, choices: number[], rules: Rules, position: Position, short: boolean): Move[] {
  const board = new Board(rules, position);
  let steps = model.spell(choices, board);
  if (!board.won) throw new Error('solver bug: a solution does not win');
  if (short) {
    board.load(position);
    steps = shorten(board, steps);
  }
  return steps.map(decodeMove);
}

/** `solving`, by a plan of the caller's choice. */
export function* following(
  plan: (rules: Rules, position: Position) => Iterable<Stage>,
  rules: Rules,
  unsettled: Position,
  options: SolveOptions,
): Generator<Progress, Solution> {
  const { nodes: budget = Infinity, milliseconds = Infinity, megabytes = 256, signal, onProgress } = options;
  const deadline = Date.now() + milliseconds;
  const board = new Board(rules, unsettled);
  board.settle();
  const position = board.toPosition();
  const frontier = spare ?? new Frontier();
  spare = undefined;
  let spent = 0;
  try {
    for (const stage of plan(rules, position)) {
      frontier.start(stage.model, megabytes * 2 ** 20);
      const { table } = frontier;
      const limit = Math.min(stage.nodes, budget - spent);
      let standing: Standing;
      while ((standing = frontier.run(stage.model, Math.min(limit, table.size + SLICE))) === 'open') {
        const nodes = spent + table.size;
        if (nodes >= budget) return { verdict: 'unknown', moves: [], nodes };
        if (table.size >= limit) break;
        onProgress?.({ nodes });
        yield { nodes };
        if (signal?.aborted || Date.now() >= deadline) return { verdict: 'unknown', moves: [], nodes };
      }
      spent += table.size;
      if (standing === 'exhausted' && stage.provesLoss) return { verdict: 'unwinnable', moves: [], nodes: spent };
      if (standing === 'won') {
        const moves = spell(stage, frontier.winningLine(), rules, position, options.shorten ?? true);
        return { verdict: 'winnable', moves, nodes: spent };
      }
    }
    return { verdict: 'unknown', moves: [], nodes: spent };
  } finally {
    if (frontier.table.bytes <= SPARE_BYTES) spare = frontier;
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
  const search = solving(rules, position, options);
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}
