import { definitionOf, type AnyRules } from '@patience/rules';
import { exitCodeOf } from '../exit-codes.js';
import { Failure } from '../failure.js';
import { ProgressBar } from '../terminal/progress.js';
import { feed, isOutputClosed, remark, screenOf } from '../terminal/streams.js';
import { formatDeals, shardOf, sizeOf, sliceOf, type Deals } from './deals.js';
import type { SurveyOptions } from './options.js';
import type { ResultOf, Task, TaskOptions } from './tasks.js';

/** A deal has a result for each player, or each set of rules, that is being compared. */
export type Batch<Result> = (readonly [deal: number, results: Result[]])[];

/** Yields each deal's result, in order, until the deals end or the signal aborts. */
export type Runner<Result> = (
  deals: Deals,
  jobs: number | undefined,
  signal: AbortSignal,
) => AsyncGenerator<Batch<Result>>;

/** @param file The file that the rules came from, if any. */
export function onThreads<Name extends Task>(
  task: Name,
  games: readonly AnyRules[],
  file: string | undefined,
  options: TaskOptions,
): Runner<ResultOf<Name>> {
  const job = { task, rules: games.map((rules) => definitionOf(rules)), file, options };
  return async function* (deals, jobs, signal) {
    yield* (await import('./pool.js')).inOrder<ResultOf<Name>>(job, deals, jobs, signal);
  };
}

/**
 * Runs the deals, and prints what `describe` makes of each result, in order. It returns the deals that were done.
 * After Ctrl-C those are the unbroken start of the list: later results would leave out the hard deals.
 */
export async function survey<Result>(
  runner: Runner<Result>,
  options: SurveyOptions,
  describe: (deal: number, results: Result[]) => string,
): Promise<Deals> {
  if (!options.deals) throw new Failure('give a range or a list of deals, as in --deals 1..1000');
  const deals = shardOf(options.deals, options.shard);
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  const bar = new ProgressBar(sizeOf(deals));
  process.once('SIGINT', interrupt).once('exit', bar.hide);
  let done = 0;
  try {
    for await (const batch of runner(deals, options.jobs, stop.signal)) {
      const text = batch.map(([deal, results]) => describe(deal, results)).join('');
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
  if (stop.signal.aborted && done < sizeOf(deals)) {
    const left = formatDeals(sliceOf(deals, done));
    remark(`Interrupted. To go on, use --deals ${left}${options.shard ? ' without --shard' : ''}`);
    process.exitCode = exitCodeOf('SIGINT');
  }
  return sliceOf(deals, 0, done);
}
