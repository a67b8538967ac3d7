/** Short enough to leave the page time to draw each frame. */
const SLICE_MS: number = 8;

let queue: Promise<unknown> = Promise.resolve();

/**
 * Runs one of the solver's generators between the page's own tasks. Unlike a worker, that needs no leave from the
 * page's origin or its security policy. Jobs take turns, so that many boards cost a page no more than one does.
 * @param limit Gives up, with `undefined`, after this many milliseconds of work.
 */
export function inSlices<Result>(work: Generator<unknown, Result>, signal: AbortSignal): Promise<Result>;
export function inSlices<Result>(
  work: Generator<unknown, Result>,
  signal: AbortSignal,
  limit: number,
): Promise<Result | undefined>;
export function inSlices(work: Generator, signal: AbortSignal, limit: number = Infinity): Promise<unknown> {
  const job = queue.then(async () => {
    try {
      for (let spent = 0; spent < limit;) {
        await new Promise((resume) => setTimeout(resume));
        signal.throwIfAborted();
        const start = performance.now();
        do {
          const { done, value } = work.next();
          if (done) return value;
        } while (performance.now() - start < SLICE_MS);
        spent += performance.now() - start;
      }
      return undefined;
    } finally {
      work.return(undefined);
    }
  });
  queue = job.catch(() => undefined);
  return job;
}
