import { GAMES, rulesFrom, type StoredRules } from '@patience/rules';
import { workerData, type MessagePort } from 'node:worker_threads';
import { importFamily, isModule } from '../rules-module.js';
import { dealFinder, sizeOf, type Deals } from './deals.js';
import { TASKS, type Task, type TaskOptions } from './tasks.js';

/** The two counters are shared between threads, so taking the next deal needs no message. */
export interface Orders {
  readonly task: Task;
  readonly rules: readonly StoredRules[];
  /** The file of `--rules`. Code cannot be sent to a thread, so each loads a module for itself. */
  readonly file?: string;
  readonly options: TaskOptions;
  readonly deals: Deals;
  /** How many deals have been taken. */
  readonly taken: Uint32Array;
  /** How many may be taken before the earliest results have been passed on. */
  readonly allowed: Int32Array;
  readonly port: MessagePort;
}

/** Takes deals until none is left. Each result is passed on at once, so that an interruption loses none. */
async function work({ task, rules, file, options, deals, taken, allowed, port }: Orders): Promise<void> {
  const known = isModule(file) ? [await importFamily(file)] : GAMES;
  const games = rules.map((stored) => rulesFrom(stored, known));
  const [size, dealAt] = [sizeOf(deals), dealFinder(deals)];
  for (let index = Atomics.add(taken, 0, 1); index < size; index = Atomics.add(taken, 0, 1)) {
    for (let limit; index >= (limit = Atomics.load(allowed, 0));) Atomics.wait(allowed, 0, limit);
    try {
      // Text crosses threads several times faster than a list of moves does, and takes less room while it waits.
      port.postMessage([index, JSON.stringify(TASKS[task](games, dealAt(index), options))]);
    } catch (cause) {
      const { message, code } = cause as NodeJS.ErrnoException;
      throw Object.assign(new Error(`deal ${dealAt(index)}: ${message}`, { cause }), { code });
    }
  }
}

void work(workerData as Orders);
