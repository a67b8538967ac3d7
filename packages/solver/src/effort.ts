import type { Stage } from './plan.js';
import { Frontier, type Standing } from './search/frontier.js';

export interface Progress {
  /** How many positions the search has met. */
  readonly nodes: number;
}

export interface Budget {
  /** Gives up after about this many positions. The same budget always gives the same answer. */
  readonly nodes?: number;
  /** Gives up after this long. */
  readonly milliseconds?: number;
  /** The most memory to search in. The default is 256. */
  readonly megabytes?: number;
  /** Gives up once `aborted` is true. An `AbortSignal` will do. */
  readonly signal?: { readonly aborted: boolean };
  /** Called every few milliseconds. */
  readonly onProgress?: (progress: Progress) => void;
}

/** Nodes between looks at the clock and the signal. */
const SLICE: number = 4096;

/** The last search's memory, for the next: most searches are over sooner than fresh memory can be had. */
let spare: Frontier | undefined;
const SPARE_BYTES: number = 16 * 2 ** 20;

/** Spends one budget on a series of searches. */
export class Effort {
  nodes: number = 0;
  private readonly frontier: Frontier = spare ?? new Frontier();
  private readonly deadline: number;

  constructor(private readonly budget: Budget) {
    spare = undefined;
    this.deadline = Date.now() + (budget.milliseconds ?? Infinity);
  }

  /** Searches until there is an answer. It is still `open` if the stage's nodes or the budget ran out. */
  *search({ model, nodes }: Stage): Generator<Progress, Standing> {
    const { frontier, budget } = this;
    const before = this.nodes;
    const limit = Math.min(nodes, (budget.nodes ?? Infinity) - before);
    frontier.start(model, (budget.megabytes ?? 256) * 2 ** 20);
    while (!budget.signal?.aborted) {
      const standing = frontier.run(model, Math.min(limit, frontier.table.size + SLICE));
      this.nodes = before + frontier.table.size;
      if (standing !== 'open' || frontier.table.size >= limit || Date.now() >= this.deadline) return standing;
      const progress = { nodes: this.nodes };
      budget.onProgress?.(progress);
      yield progress;
    }
    return 'open';
  }

  /** The choices that won the last search. */
  winningLine(): number[] {
    return this.frontier.winningLine();
  }

  end(): void {
    if (this.frontier.table.bytes <= SPARE_BYTES) spare = this.frontier;
  }
}
