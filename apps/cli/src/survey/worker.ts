import { GAMES, rulesFrom, type StoredRules } from '@patience/rules';
import { workerData, type MessagePort } from 'node:worker_threads';
import { importFamily, isModule } from '../rules-module.js';
import { dealFinder, type Deals } from './deals.js';
import { TASKS, type Task, type TaskOptions } from './tasks.js';

export interface Job {
  readonly task: Task;
  /** The task is done on each deal under each of these. */
  readonly rules: readonly StoredRules[];
  /** The file of `--rules`. Code cannot be sent to a thread, so each loads a module for itself. */
  readonly file?: string;
  readonly options: TaskOptions;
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
async function work(orders: Orders): Promise<void> {
  const { task, file, options, deals, size, taken, allowed, port } = orders;
  const known = isModule(file) ? [await importFamily(file)] : GAMES;
  const games = orders.rules.map((stored) => rulesFrom(stored, known));
  const dealAt = dealFinder(deals);
  for (let index = Atomics.add(taken, 0, 1); index < size; index = Atomics.add(taken, 0, 1)) {
    for (let limit; index >= (limit = Atomics.load(allowed, 0));) Atomics.wait(allowed, 0, limit);
    try {
      const results = games.map((rules) => TASKS[task](rules, dealAt(index), options));
      // Text crosses threads several times faster than a list of moves does, and takes less room while it waits.
      port.postMessage([index, JSON.stringify(results)]);
    } catch (cause) {
      const { message, code } = cause as NodeJS.ErrnoException;
      throw Object.assign(new Error(`deal ${dealAt(index)}: ${message}`, { cause }), { code });
    }
  }
}

void work(workerData as Orders);
