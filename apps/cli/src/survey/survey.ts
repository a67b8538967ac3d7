import type { SurveyOptions } from '../command.js';
import { exitCodeOf } from '../exit-codes.js';
import { Failure } from '../failure.js';
import { hideProgress, showProgress } from '../terminal/progress.js';
import { feed, isOutputClosed, keepPace, remark } from '../terminal/streams.js';
import { dealFinder, formatDeals, shardOf, sizeOf, sliceOf, type Deals } from './deals.js';

/** Yields the result of each deal, in order. It may end early once the signal aborts. */
export type Runner<Result> = (deals: Deals, jobs: number | undefined, signal: AbortSignal) => AsyncGenerator<Result>;

/** Results are printed this often, because a write for each would take longer than an easy deal does. */
const PRINT_MS: number = 50;

/**
 * Gives the same deals to each runner, and prints the lines that `describe` makes of each deal's results. It returns the
 * deals that were done. After Ctrl-C those are the unbroken start of the list: later results would lack the hard deals.
 */
export async function survey<Result>(
  runners: readonly Runner<Result>[],
  options: SurveyOptions,
  describe: (deal: number, ...results: Result[]) => string[],
): Promise<Deals> {
  if (!options.deals) throw new Failure('give a range or a list of deals, as in --deals 1..1000');
  const deals = shardOf(options.deals, options.shard);
  const [size, dealAt, started] = [sizeOf(deals), dealFinder(deals), performance.now()];
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  const running = runners.map((runner) => runner(deals, options.jobs, stop.signal));
  const unprinted: string[] = [];
  let done = 0;
  const flush = async (): Promise<void> => {
    if (unprinted.length === 0) return;
    hideProgress();
    await feed(`${unprinted.splice(0).join('\n')}\n`);
  };
  const timer = setInterval(() => {
    void flush();
    showProgress(done, size, performance.now() - started);
  }, PRINT_MS);
  process.once('SIGINT', interrupt);
  try {
    for (; done < size && !isOutputClosed(); done++) {
      const steps = await Promise.all(running.map((results) => results.next()));
      if (steps.some((step) => step.done)) break;
      unprinted.push(...describe(dealAt(done), ...steps.map((step) => step.value as Result)));
      await keepPace();
    }
  } catch (error) {
    // Another runner may still be at work on its deal.
    interrupt();
    throw error;
  } finally {
    clearInterval(timer);
    hideProgress();
    await flush();
    process.off('SIGINT', interrupt);
    await Promise.all(running.map((results) => results.return(undefined)));
  }
  if (stop.signal.aborted && done < size) {
    process.exitCode = exitCodeOf('SIGINT');
    const left = formatDeals(sliceOf(deals, done));
    remark(`Interrupted. To go on, use --deals ${left}${options.shard ? ' without --shard' : ''}`);
  }
  return sliceOf(deals, 0, done);
}
