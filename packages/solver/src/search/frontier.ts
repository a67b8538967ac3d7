import { lowestBit } from '../chains/spots.js';
import { Crowding } from './crowding.js';
import type { Model } from './model.js';
import { CHOICE, NEXT, NODE_MASK, OUTDONE, PARENT, POSTPONED, Table } from './table.js';

const COSTS: number = 4096;

/** How a search stands: it found a win, ran out of states, ran out of memory, or can go on. */
export type Standing = 'won' | 'exhausted' | 'full' | 'open';

/**
 * A best-first search. It expands the cheapest state that it has not expanded yet, the newest among equals.
 * Costs only set the order: no state is dropped, so running out of states proves that the model has no win.
 */
export class Frontier {
  readonly table: Table = new Table();
  readonly crowding: Crowding = new Crowding();
  /** The newest waiting node of each cost. */
  private readonly queues: Int32Array = new Int32Array(COSTS);
  /** A bit for each cost that may have one. */
  private readonly waiting: Int32Array = new Int32Array(COSTS >> 5);
  private cheapest: number = COSTS - 1;
  private expanding: number = 0;
  private expandingCost: number = 0;
  private newest: number = 0;
  private winner: number = 0;
  private full: boolean = false;

  start(model: Model, bytes: number): void {
    this.table.reset(model.state.length, model.keyWidth, bytes);
    this.crowding.clear();
    this.queues.fill(0, this.cheapest);
    this.waiting.fill(0);
    this.cheapest = COSTS - 1;
    this.expanding = this.winner = 0;
    this.full = false;
    model.begin(this);
  }

  /** The choice that led to the state being expanded. */
  get lastChoice(): number {
    const { nodes, stride, width } = this.table;
    return this.expanding === 0 ? 0 : nodes[this.expanding * stride + width + CHOICE];
  }

  /** Records a state that a choice leads to. If it is new, the model follows with `enqueue` or `win`. */
  offer(state: Int32Array, choice: number): boolean {
    const { table } = this;
    if (table.size >= table.capacity) {
      this.full = true;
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

  /** Queues the state just offered. Lower costs come first. */
  enqueue(cost: number): void {
    this.push(this.newest, cost);
  }

  /** Queues the state being expanded once more, at a higher cost, so that its unlikely choices can wait till then. */
  postpone(extra: number): void {
    const { table, expanding } = this;
    table.nodes[expanding * table.stride + table.width + PARENT] |= POSTPONED;
    this.push(expanding, this.expandingCost + extra);
  }

  /** Declares the state just offered won. */
  win(): void {
    this.winner = this.newest;
  }

  /** Searches until the table holds `limit` nodes, or there is an answer. */
  run(model: Model, limit: number): Standing {
    const { table, queues } = this;
    const { state } = model;
    while (this.winner === 0) {
      if (this.full) return 'full';
      if (queues[this.cheapest] === 0 && !this.moveOn()) return 'exhausted';
      if (table.size >= limit) return 'open';
      const { nodes, width } = table;
      const at = (this.expanding = queues[this.cheapest]) * table.stride;
      queues[this.cheapest] = nodes[at + width + NEXT];
      if (nodes[at + width + PARENT] & OUTDONE) continue;
      for (let word = 0; word < width; word++) state[word] = nodes[at + word];
      this.expandingCost = this.cheapest;
      model.expand(this, (nodes[at + width + PARENT] & POSTPONED) !== 0);
    }
    return 'won';
  }

  /** The choices from the first state to the win. */
  winningLine(): number[] {
    const { nodes, stride, width } = this.table;
    const choices: number[] = [];
    for (let node = this.winner; node > 1; node = nodes[node * stride + width + PARENT] & NODE_MASK) {
      choices.push(nodes[node * stride + width + CHOICE]);
    }
    return choices.reverse();
  }

  /** Finds the next cost that has a node waiting, if there is one. */
  private moveOn(): boolean {
    const { waiting } = this;
    let word = this.cheapest >> 5;
    waiting[word] &= ~(1 << this.cheapest);
    while (waiting[word] === 0) if (++word === waiting.length) return false;
    this.cheapest = (word << 5) | lowestBit(waiting[word]);
    return this.queues[this.cheapest] !== 0 || this.moveOn();
  }

  private push(node: number, cost: number): void {
    const { table } = this;
    const queue = cost < 0 ? 0 : cost >= COSTS ? COSTS - 1 : cost | 0;
    table.nodes[node * table.stride + table.width + NEXT] = this.queues[queue];
    this.queues[queue] = node;
    this.waiting[queue >> 5] |= 1 << queue;
    if (queue < this.cheapest) this.cheapest = queue;
  }
}
