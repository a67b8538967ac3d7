// What the worker can be asked. Arguments, reports and answers cross between threads, so they are plain data.
import { findingDailyDeal, findingLastWinnable, findingOdds, findingOddsAlong, gradeDeal } from '@patience/solver';
import { explainingLoss, hinting, isDeadEnd, judgingMove, reviewing, solving } from '@patience/solver';
import { searchingDeals } from './deal-search.js';
import { surveying } from './survey.js';

/** A job returns its answer, or is a generator that yields reports on the way to it. */
export const JOBS = {
  solve: solving,
  hint: hinting,
  odds: findingOdds,
  oddsAlong: findingOddsAlong,
  isDeadEnd,
  lastWinnable: findingLastWinnable,
  searchDeals: searchingDeals,
  survey: surveying,
  dailyDeal: findingDailyDeal,
  gradeDeal,
  review: reviewing,
  judge: judgingMove,
  explain: explainingLoss,
};

export type Jobs = typeof JOBS;
