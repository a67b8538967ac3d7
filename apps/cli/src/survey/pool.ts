import { definitionOf, type AnyRules } from '@patience/rules';
import { availableParallelism } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import { MessageChannel, Worker, receiveMessageOnPort } from 'node:worker_threads';
import { Failure } from '../failure.js';
import { sizeOf } from './deals.js';
import type { Runner } from './survey.js';
import type { ResultOf, Task, TaskOptions } from './tasks.js';
import type { Orders } from './worker.js';

/** How many results may wait behind one slow deal, or one slow reader. It is what keeps memory flat. */
const WINDOW: number = 20_000;

/** Results are collected in batches, because waking for each would take a core's time from the search. */
const BATCH_MS: number = 15;

/** Does a task on each deal, across threads. @param file The file that the rules came from, if any. */
export function onThreads<Name extends Task>(
  task: Name,
  games: readonly AnyRules[],
  file: string | undefined,
  options: TaskOptions,
): Runner<ResultOf<Name>> {
  const rules = games.map((each) => definitionOf(each));
  return async function* (deals, threads = availableParallelism(), signal) {
    const size = sizeOf(deals);
    const taken = new Uint32Array(new SharedArrayBuffer(4));
    const allowed = new Int32Array(new SharedArrayBuffer(4));
    let crash: NodeJS.ErrnoException | undefined;
    const crew = Array.from({ length: Math.min(size, threads) }, () => {
      const { port1: inbox, port2: port } = new MessageChannel();
      const workerData: Orders = { task, rules, file, options, deals, taken, allowed, port };
      const worker = new Worker(new URL('worker.js', import.meta.url), { workerData, transferList: [port] });
      return { inbox, worker: worker.on('error', (error) => (crash ??= error)) };
    });
    const waiting = new Map<number, string>();
    try {
      for (let next = 0; next < size; waiting.delete(next++)) {
        while (!waiting.has(next)) {
          // An error loses its class on the way from a thread. This code is that of a game whose own rules are broken.
          if (crash) throw crash.code === 'bad-rules' ? new Failure(crash.message) : crash;
          if (signal.aborted) return;
          Atomics.store(allowed, 0, Math.min(size, next + WINDOW));
          Atomics.notify(allowed, 0);
          await pause(BATCH_MS);
          for (const { inbox } of crew) {
            for (let mail; (mail = receiveMessageOnPort(inbox));) waiting.set(...(mail.message as [number, string]));
          }
        }
        yield JSON.parse(waiting.get(next) as string);
      }
    } finally {
      await Promise.all(crew.map(({ worker }) => worker.terminate()));
    }
  };
}
