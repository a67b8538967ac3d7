// The worker's end of the adviser.
import { GAMES, type AnyRules } from '@patience/rules';
import { findingLastWinnable, findingOdds, hinting, isDeadEnd, judgingMove, solving } from '@patience/solver';
import { unpacked, type Job, type Jobs, type Question, type Reply } from './protocol.js';

const ADVICE_JOBS = {
  hint: hinting,
  odds: findingOdds,
  isDeadEnd,
  lastWinnable: findingLastWinnable,
  judge: judgingMove,
  solve: solving,
};
export type AdviceJobs = typeof ADVICE_JOBS;

const PULSE_MILLISECONDS: number = 250;

const reply = (message: Reply): void => postMessage(message);

function isGenerator(value: unknown): value is Generator {
  return typeof Object(value).next === 'function';
}

function work(start: Job, { args, reports }: Question): unknown {
  const job = start(...(args as never[]));
  if (!isGenerator(job)) return job;
  // A review yields every few milliseconds, mostly what it yielded last. The page would redraw for each.
  let reported: unknown;
  for (let pulsed = 0; ;) {
    const { done, value } = job.next();
    if (done) return value;
    if (reports && value !== undefined && value !== reported) reply({ type: 'report', value });
    reported = value ?? reported;
    if (performance.now() - pulsed < PULSE_MILLISECONDS) continue;
    pulsed = performance.now();
    reply({ type: 'pulse' });
  }
}

/**
 * Call it from a worker's script. The worker then answers a session's questions, and runs any jobs of your own.
 * @param ownGames The games in code that it may be asked about, besides those that are built in.
 */
export function serveAdviser(ownJobs: Jobs = {}, ownGames: readonly AnyRules[] = []): void {
  const jobs = new Map<string, Job>(Object.entries({ ...ADVICE_JOBS, ...ownJobs }));
  addEventListener('message', ({ data }: MessageEvent<Question>) => {
    try {
      const job = jobs.get(data.name);
      if (!job) throw new Error(`the worker has no job "${data.name}"; pass it to serveAdviser`);
      const args = data.args.map((argument) => unpacked(argument, [...ownGames, ...GAMES]));
      reply({ type: 'answer', value: work(job, { ...data, args }) });
    } catch (error) {
      reply({ type: 'error', value: error });
    }
  });
}
