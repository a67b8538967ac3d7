// Each question has a worker to itself, so a long search never holds up a hint.
import { nextTask } from '$lib/next-task.js';
import type { Jobs } from './jobs.js';
import type { Answer, JobName, Question, Reply, Report } from './protocol.js';

interface Asking<Name extends JobName> {
  /** Once it aborts, the promise rejects and nothing more is reported. */
  readonly signal?: AbortSignal;
  /** Gets what the job yields. If its worker dies, the job starts again, and so do its reports. */
  readonly onreport?: (report: Report<Name>) => void;
}

/** Nothing tells a page that its worker was killed, so one that is silent for this long is replaced. */
const SILENCE_MILLISECONDS: readonly number[] = [3000, 10_000, 30_000];
/** A cancelled job may take this long to end by itself, which keeps a warmed-up worker for the next. */
const GRACE_MILLISECONDS: number = 150;
const MAX_IDLE: number = 2;

const idle: Worker[] = [];

/** Settles with the job's last reply, or with nothing if the worker died or the job was cancelled. */
function attempt(question: Question, silence: number, asking: Asking<JobName>): Promise<Reply | undefined> {
  const { signal, onreport } = asking;
  const worker = idle.pop() ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return new Promise((settle) => {
    let watchdog: ReturnType<typeof setTimeout>;
    const end = (reply?: Reply): void => {
      clearTimeout(watchdog);
      signal?.removeEventListener('abort', cancel);
      worker.onmessage = worker.onerror = null;
      if (reply && idle.length < MAX_IDLE) idle.push(worker);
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
      if (data.type === 'report') onreport?.(data.value as Report<JobName>);
    };
    signal?.addEventListener('abort', cancel);
    allow(silence);
    worker.postMessage(question);
  });
}

/** Runs a job in a worker. In an effect, pass Svelte's `getAbortSignal()`, and no answer outlives its position. */
export async function ask<Name extends JobName>(
  name: Name,
  args: Parameters<Jobs[Name]>,
  asking: Asking<Name> = {},
): Promise<Answer<Name>> {
  const question: Question = { name, args, reports: asking.onreport !== undefined };
  await nextTask();
  for (const silence of SILENCE_MILLISECONDS) {
    asking.signal?.throwIfAborted();
    const reply = await attempt(question, silence, asking as Asking<JobName>);
    asking.signal?.throwIfAborted();
    if (reply?.type === 'answer') return reply.value as Answer<Name>;
    if (reply?.type === 'error') throw reply.value;
  }
  throw new Error('the solver could not be started');
}
