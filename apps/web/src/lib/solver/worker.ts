import { JOBS } from './jobs.js';
import type { Question, Reply } from './protocol.js';

const PULSE_MILLISECONDS: number = 250;

const reply = (message: Reply): void => postMessage(message);

function isGenerator(value: unknown): value is Generator {
  return typeof Object(value).next === 'function';
}

function work({ name, args, reports }: Question): unknown {
  const job = (JOBS[name] as (...args: unknown[]) => unknown)(...args);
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

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  try {
    reply({ type: 'answer', value: work(data) });
  } catch (error) {
    reply({ type: 'error', value: error });
  }
});
