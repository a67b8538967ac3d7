// The page's end of the adviser. Each question has a worker to itself, so a long search never holds up a hint.
import { viewsNeeded } from '@patience/solver';
import type { Adviser } from '../advice.js';
import { packed, type Answer, type Jobs, type Question, type Reply, type Report } from './protocol.js';
import type { AdviceJobs } from './serve.js';

interface Asking<Reported> {
  /** Once it aborts, the promise rejects and nothing more is reported. */
  readonly signal?: AbortSignal;
  /** Gets what the job yields. If its worker dies, the job starts again, and so do its reports. */
  readonly onreport?: (report: Reported) => void;
}

type Ask<Known extends Jobs> = <Name extends keyof Known & string>(
  name: Name,
  args: Parameters<Known[Name]>,
  asking?: Asking<Report<Known[Name]>>,
) => Promise<Answer<Known[Name]>>;

export interface AdviserConnection<OwnJobs extends Jobs> {
  /** The adviser to give to a session. */
  readonly adviser: Adviser;
  /** Runs one of the adviser's jobs, or one that the worker's script has added. */
  readonly ask: Ask<AdviceJobs & OwnJobs>;
}

interface Pool {
  readonly idle: Worker[];
  start(): Worker;
}

/** Nothing tells a page that its worker was killed, so one that is silent for this long is replaced. */
const SILENCE_MILLISECONDS: readonly number[] = [3000, 10_000, 30_000];
/** A cancelled job may take this long to end by itself, which keeps a warmed-up worker for the next. */
const GRACE_MILLISECONDS: number = 150;
const MAX_IDLE: number = 2;

/** Settles with the job's last reply, or with nothing if the worker died or the job was cancelled. */
function attempt(pool: Pool, question: Question, silence: number, asking: Asking<never>): Promise<Reply | undefined> {
  const { signal, onreport } = asking;
  const worker = pool.idle.pop() ?? pool.start();
  return new Promise((settle) => {
    let watchdog: ReturnType<typeof setTimeout>;
    const end = (reply?: Reply): void => {
      clearTimeout(watchdog);
      signal?.removeEventListener('abort', cancel);
      worker.onmessage = worker.onerror = null;
      if (reply && pool.idle.length < MAX_IDLE) pool.idle.push(worker);
      else worker.terminate();
      settle(reply);
    };
    const allow = (milliseconds: number): void => {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => end(), milliseconds);
    };
    const cancel = (): void => {
      allow(GRACE_MILLISECONDS);
      settle(undefined);
    };
    worker.onerror = () => end();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.type === 'answer' || data.type === 'error') return end(data);
      if (signal?.aborted) return;
      allow(silence);
      if (data.type === 'report') onreport?.(data.value as never);
    };
    signal?.addEventListener('abort', cancel);
    allow(silence);
    worker.postMessage(question);
  });
}

async function run(pool: Pool, name: string, args: readonly unknown[], asking: Asking<never> = {}): Promise<unknown> {
  const question: Question = { name, args: args.map(packed), reports: asking.onreport !== undefined };
  // The page first paints its answer to whatever raised the question.
  await new Promise((resume) => setTimeout(resume));
  for (const silence of SILENCE_MILLISECONDS) {
    asking.signal?.throwIfAborted();
    const reply = await attempt(pool, question, silence, asking);
    asking.signal?.throwIfAborted();
    if (reply?.type === 'answer') return reply.value;
    if (reply?.type === 'error') throw reply.value;
  }
  throw new Error('the solver could not be started');
}

/**
 * Makes an adviser that thinks in workers, and ends a worker whose question is cancelled.
 * @param start Makes a worker whose script calls `serveAdviser`. None is made before the first question.
 */
export function connectAdviser<OwnJobs extends Jobs = AdviceJobs>(start: () => Worker): AdviserConnection<OwnJobs> {
  const pool: Pool = { idle: [], start };
  const ask = ((name, args, asking) => run(pool, name, args, asking)) as Ask<AdviceJobs>;
  const adviser: Adviser = (signal) => ({
    viewsNeeded,
    hint: (...args) => ask('hint', args, { signal }),
    oddsOf: (...args) => ask('odds', args, { signal }),
    isDeadEnd: (...args) => ask('isDeadEnd', args, { signal }),
    lastWinnable: (...args) => ask('lastWinnable', args, { signal }),
    judgeMove: (...args) => ask('judge', args, { signal }),
    solve: (...args) => ask('solve', args, { signal }),
  });
  return { adviser, ask: ask as Ask<AdviceJobs & OwnJobs> };
}
