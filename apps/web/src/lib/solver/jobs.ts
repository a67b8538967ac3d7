// What the worker can be asked. Arguments, reports and answers cross between threads, so they are plain data.
import { findingDailyDeal, findingDeal, findingLastWinnable, gradeDeal } from '@patience/solver';
import { hinting, isDeadEnd, judgingMove, reviewing, solving } from '@patience/solver';

/** A job returns its answer, or is a generator that yields reports on the way to it. */
export const JOBS = {
  solve: solving,
  hint: hinting,
  isDeadEnd,
  lastWinnable: findingLastWinnable,
  findDeal: findingDeal,
  dailyDeal: findingDailyDeal,
  gradeDeal,
  review: reviewing,
  judge: judgingMove,
};

export type Jobs = typeof JOBS;
