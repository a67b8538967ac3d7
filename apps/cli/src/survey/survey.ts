import { INTERRUPTED } from '../exit-codes.js';
import { Failure } from '../failure.js';
import { ProgressBar } from '../terminal/progress.js';
import { feed, isOutputClosed, remark, screenOf } from '../terminal/streams.js';
import { formatRange, shardOf, sizeOf, type Range, type SurveyOptions } from './range.js';
import type { Results, Task } from './tasks.js';
import type { Job } from './worker.js';

/**
 * Runs a job on a range, and prints what `describe` makes of each result, in order. It returns the deals that were
 * done. After Ctrl-C those are the unbroken start of the range: later results would leave out the hard deals.
 */
export async function survey<Name extends Task>(
  job: Job<Name>,
  { deals, shard, jobs }: SurveyOptions,
  describe: (deal: number, result: Results[Name]) => string,
): Promise<Range> {
  if (!deals) throw new Failure('give a range of deals, as in --deals 1..1000');
  const range = shardOf(deals, shard);
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  const { inOrder } = await import('./pool.js');
  const bar = new ProgressBar(sizeOf(range));
  process.once('SIGINT', interrupt).once('exit', bar.hide);
  let done = 0;
  try {
    for await (const batch of inOrder(job, range, jobs, stop.signal)) {
      const text = batch.map(([deal, result]) => describe(deal, result)).join('');
      if (text && screenOf()) bar.hide();
      if (text) await feed(text);
      done += batch.length;
      if (isOutputClosed()) break;
      bar.show(done);
    }
  } finally {
    bar.hide();
    process.off('SIGINT', interrupt);
  }
  if (stop.signal.aborted && done < sizeOf(range)) {
    remark(
      `Interrupted. To go on, use --deals ${formatRange({ ...range, first: range.first + done })}${shard ? ' without --shard' : ''}`,
    );
    process.exitCode = INTERRUPTED;
  }
  return { first: range.first, last: range.first + done - 1 };
}
