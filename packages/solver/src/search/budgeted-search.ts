import { BestFirstSearch, type SearchStatus } from './best-first.js';
import type { Model } from './model.js';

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

/** A search usually checks the clock and the signal after this many nodes. */
const SLICE: number = 4096;

/** The last search's memory is kept for the next, because most searches take less time than allocating it would. */
let spare: BestFirstSearch | undefined;
const SPARE_BYTES: number = 16 * 2 ** 20;

/** Spends one budget on a series of searches. */
export class BudgetedSearch {
  nodes: number = 0;
  /** The choices that won the last search. */
  winningLine: number[] = [];
  /** Memory that has grown too large to be the spare is kept for this budget's next search alone. */
  private large: BestFirstSearch | undefined = undefined;
  private readonly deadline: number;

  constructor(
    private readonly budget: Budget,
    private readonly slice: number = SLICE,
  ) {
    this.deadline = Date.now() + (budget.milliseconds ?? Infinity);
  }

  /** Whether time is up, or the search has been aborted. */
  get isStopped(): boolean {
    return this.budget.signal?.aborted === true || Date.now() >= this.deadline;
  }

  /** Searches until there is an answer. It is still `open` if these `nodes` or the budget ran out. */
  *run(model: Model, nodes: number = Infinity): Generator<Progress, SearchStatus> {
    const { budget } = this;
    const bytes = (budget.megabytes ?? 256) * 2 ** 20;
    const limit = Math.min(this.nodes + nodes, budget.nodes ?? Infinity);
    const search = this.large ?? spare ?? new BestFirstSearch();
    spare = undefined;
    let before = this.nodes;
    search.start(model, bytes);
    while (!budget.signal?.aborted) {
      search.run(model, Math.min(limit - before, search.table.size + this.slice));
      this.nodes = before + search.table.size;
      if (search.status === 'exhausted' && model.refine?.()) {
        before = this.nodes;
        search.start(model, bytes);
      }
      if (search.status !== 'open' || this.nodes >= limit || Date.now() >= this.deadline) break;
      yield this.report();
    }
    if (search.status === 'won') this.winningLine = search.line();
    if (search.table.bytes <= SPARE_BYTES) spare = search;
    else this.large = search;
    return search.status;
  }

  /** Runs a search of another kind, which yields the positions that it has met since its last pause, unless stopped. */
  *follow(other: Iterable<number>): Generator<Progress, void> {
    for (const nodes of other) {
      this.nodes += nodes;
      if (this.isStopped) return;
      yield this.report();
    }
  }

  /** Tells `onProgress` how far the search has got. */
  report(): Progress {
    const progress = { nodes: this.nodes };
    this.budget.onProgress?.(progress);
    return progress;
  }
}
