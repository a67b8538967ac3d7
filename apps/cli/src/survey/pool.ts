import { availableParallelism } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import { MessageChannel, Worker, receiveMessageOnPort } from 'node:worker_threads';
import { Failure } from '../failure.js';
import { dealFinder, sizeOf, type Deals } from './deals.js';
import type { Batch } from './survey.js';
import type { Job, Orders } from './worker.js';

/** How many results may wait behind one slow deal, or one slow reader. It is what keeps memory flat. */
const WINDOW: number = 20_000;

/** Results are collected in batches, because waking for each would take a core's time from the search. */
const BATCH_MS: number = 15;

/** Runs a job on each deal across threads, and yields results in order, until the deals end or the signal aborts. */
export async function* inOrder<Result>(
  job: Job,
  deals: Deals,
  threads: number | undefined,
  signal: AbortSignal,
): AsyncGenerator<Batch<Result>> {
  const size = sizeOf(deals);
  const dealAt = dealFinder(deals);
  const taken = new Uint32Array(new SharedArrayBuffer(4));
  const allowed = new Int32Array(new SharedArrayBuffer(4)).fill(WINDOW);
  const crashes: NodeJS.ErrnoException[] = [];
  const crew = Array.from({ length: Math.min(size, threads ?? availableParallelism()) }, () => {
    const { port1: inbox, port2: port } = new MessageChannel();
    const workerData: Orders = { ...job, deals, size, taken, allowed, port };
    const worker = new Worker(new URL('worker.js', import.meta.url), { workerData, transferList: [port] });
    return { inbox, worker: worker.on('error', (error) => crashes.push(error)) };
  });
  const waiting = new Map<number, string>();
  const take = (index: number): unknown => {
    const text = waiting.get(index);
    waiting.delete(index);
    return text && JSON.parse(text);
  };
  try {
    for (let next = 0, stopping = false; next < size && !stopping;) {
      await pause(BATCH_MS);
      stopping = signal.aborted || crashes.length > 0;
      for (const { inbox } of crew) {
        for (let mail; (mail = receiveMessageOnPort(inbox));) waiting.set(...(mail.message as [number, string]));
      }
      const batch: Batch<Result> = [];
      for (let result; (result = take(next)); next++) batch.push([dealAt(next), result as Result[]]);
      yield batch;
      Atomics.store(allowed, 0, Math.min(size, next + WINDOW));
      Atomics.notify(allowed, 0);
    }
    // An error loses its class on the way from a thread. This code is that of a game whose own rules are broken.
    if (crashes.length > 0) throw crashes[0].code === 'bad-rules' ? new Failure(crashes[0].message) : crashes[0];
  } finally {
    await Promise.all(crew.map(({ worker }) => worker.terminate()));
  }
}
