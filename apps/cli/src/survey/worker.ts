import type { Rules } from '@patience/rules';
import type { SolveOptions } from '@patience/solver';
import { workerData, type MessagePort } from 'node:worker_threads';
import { dealFinder, type Deals } from './deals.js';
import { TASKS, type Task } from './tasks.js';

export interface Job<Name extends Task = Task> {
  readonly task: Name;
  readonly rules: Rules;
  readonly options: SolveOptions;
}

/** The two counters are shared between threads, so taking the next deal needs no message. */
export interface Orders extends Job {
  readonly deals: Deals;
  readonly size: number;
  /** How many deals have been taken. */
  readonly taken: Uint32Array;
  /** How many may be taken before the earliest results have been passed on. */
  readonly allowed: Int32Array;
  readonly port: MessagePort;
}

/** Takes deals until none is left. Each result is passed on at once, so that an interruption loses none. */
function work(): void {
  const { task, rules, options, deals, size, taken, allowed, port } = workerData as Orders;
  const dealAt = dealFinder(deals);
  for (let index = Atomics.add(taken, 0, 1); index < size; index = Atomics.add(taken, 0, 1)) {
    for (let limit; index >= (limit = Atomics.load(allowed, 0));) Atomics.wait(allowed, 0, limit);
    try {
      const result = TASKS[task](rules, dealAt(index), options);
      // Text crosses threads several times faster than a list of moves does, and takes less room while it waits.
      port.postMessage([index, JSON.stringify(result)]);
    } catch (cause) {
      throw new Error(`deal ${dealAt(index)}: ${(cause as Error).message}`, { cause });
    }
  }
}

work();
