import type { Batch, Runner } from './survey.js';

/** Runs the same deals on each runner, and yields a deal's results once all of them have come. */
export function sideBySide<Result>(runners: readonly Runner<Result>[]): Runner<Result> {
  return async function* (deals, jobs, signal) {
    const sides = runners.map((runner) => ({ batches: runner(deals, jobs, signal), waiting: [] as Batch<Result> }));
    try {
      for (;;) {
        const behind = sides.find(({ waiting }) => waiting.length === 0) as (typeof sides)[number];
        const next = await behind.batches.next();
        if (next.done) break;
        behind.waiting = next.value;
        const ready = Math.min(...sides.map(({ waiting }) => waiting.length));
        const taken = sides.map(({ waiting }) => waiting.splice(0, ready));
        yield taken[0].map(([deal], index) => [deal, taken.flatMap((batch) => batch[index][1])]);
      }
      // The first to end has given every result that will be used. The others may end in their own way.
      if (!signal.aborted) await Promise.all(sides.map(({ batches }) => batches.next()));
    } finally {
      await Promise.all(sides.map(({ batches }) => batches.return(undefined)));
    }
  };
}
