import type { Model } from './model.js';
import { BucketQueue } from './queue.js';
import { CHOICE, DOMINATED, NODE_MASK, PARENT, POSTPONED, TranspositionTable } from './transposition-table.js';
import { VisitCounts } from './visit-counts.js';

/** The search found a win, ran out of states, ran out of memory, or can go on. */
export type SearchStatus = 'won' | 'exhausted' | 'full' | 'open';

/**
 * Expands the cheapest state that it has not expanded yet. Costs only set the order and drop no state, so running out
 * of states proves that the model has no win.
 */
export class BestFirstSearch {
  readonly table: TranspositionTable = new TranspositionTable();
  readonly visits: VisitCounts = new VisitCounts();
  status: SearchStatus = 'open';
  private readonly queue: BucketQueue = new BucketQueue();
  private expanding: number = 0;
  private newest: number = 0;
  private winner: number = 0;

  start(model: Model, bytes: number): void {
    this.table.reset(model, bytes);
    this.visits.clear();
    this.queue.clear();
    this.expanding = 0;
    this.status = 'open';
    model.begin(this);
  }

  /** Expands one state, if any is left. */
  step(model: Model): void {
    const { table } = this;
    const node = (this.expanding = this.queue.pop(table));
    if (node === 0) return void (this.status = 'exhausted');
    const { nodes, width } = table;
    const at = node * table.stride;
    const flags = nodes[at + width + PARENT];
    if (flags & DOMINATED) return;
    const { state } = model;
    for (let word = 0; word < width; word++) state[word] = nodes[at + word];
    model.expand(this, (flags & POSTPONED) !== 0);
  }

  /** Searches until there is an answer, or the table holds `limit` nodes. */
  run(model: Model, limit: number): SearchStatus {
    while (this.status === 'open' && this.table.size < limit) this.step(model);
    return this.status;
  }

  /** Records a state that a choice leads to. If it is new, the model follows with `enqueue` or `win`. */
  offer(state: Int32Array, choice: number): boolean {
    const { table } = this;
    if (table.size >= table.capacity) {
      if (this.status === 'open') this.status = 'full';
      return false;
    }
    const node = table.add(state);
    if (node === 0) return false;
    const links = node * table.stride + table.width;
    table.nodes[links + PARENT] = this.expanding;
    table.nodes[links + CHOICE] = choice;
    this.newest = node;
    return true;
  }

  /** Queues the state just offered. */
  enqueue(cost: number): void {
    this.queue.push(this.newest, cost, this.table);
  }

  /** Declares the state just offered won. */
  win(): void {
    this.winner = this.newest;
    this.status = 'won';
  }

  /** Queues the state being expanded again at a higher cost, so that its unlikely choices can wait (partial expansion). */
  postpone(extra: number): void {
    const { table, expanding, queue } = this;
    table.nodes[expanding * table.stride + table.width + PARENT] |= POSTPONED;
    queue.push(expanding, queue.cost + extra, table);
  }

  /** The choice that led to the state being expanded. */
  get lastChoice(): number {
    const { nodes, stride, width } = this.table;
    return this.expanding === 0 ? 0 : nodes[this.expanding * stride + width + CHOICE];
  }

  /** The choices from the first state to the win or, until there is one, to the state being expanded. */
  line(): number[] {
    const { nodes, stride, width } = this.table;
    const choices: number[] = [];
    let node = this.status === 'won' ? this.winner : this.expanding;
    for (; node > 1; node = nodes[node * stride + width + PARENT] & NODE_MASK) {
      choices.push(nodes[node * stride + width + CHOICE]);
    }
    return choices.reverse();
  }
}
