import type { SingleBar } from 'cli-progress';
import { once } from 'node:events';
import { Failure, INTERRUPTED } from '../failure.js';
import { isScreen, remark } from '../terminal/output.js';
import { formatRange, shardOf, sizeOf, type Range, type SurveyOptions } from './range.js';
import type { Results, Task } from './tasks.js';
import type { Job } from './worker.js';

const ERASE_LINE: string = '\r\x1b[K';

async function startBar(total: number): Promise<SingleBar | undefined> {
  if (!isScreen(process.stderr)) return undefined;
  const { SingleBar } = await import('cli-progress');
  const format = '[{bar}] {value}/{total} deals, {duration_formatted}, {eta_formatted} to go';
  // Redrawing even an unchanged bar brings it back after results have been printed over it.
  const bar = new SingleBar({
    format,
    barsize: 24,
    clearOnComplete: true,
    linewrap: true,
    forceRedraw: true,
    etaBuffer: 500,
  });
  bar.start(total, 0);
  return bar;
}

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
  process.once('SIGINT', interrupt);
  const { inOrder } = await import('./pool.js');
  const bar = await startBar(sizeOf(range));
  let done = 0;
  try {
    for await (const batch of inOrder(job, range, jobs, stop.signal)) {
      const text = batch.map(([deal, result]) => describe(deal, result)).join('');
      if (text && bar && isScreen()) process.stderr.write(ERASE_LINE);
      if (text && !process.stdout.write(text)) await once(process.stdout, 'drain');
      done += batch.length;
      if (batch.length > 0) bar?.update(done);
    }
  } finally {
    bar?.stop();
    process.off('SIGINT', interrupt);
  }
  if (done < sizeOf(range)) {
    remark(`Interrupted. To go on, use --deals ${formatRange({ ...range, first: range.first + done })}`);
    process.exitCode = INTERRUPTED;
  }
  return { first: range.first, last: range.first + done - 1 };
}
