// The worker's script.
import { serveAdviser } from '@patience/session/worker';
import { findingDailyDeal, gradeDeal } from '@patience/solver';
import { explainingLoss, reviewing } from '@patience/solver';
import { searchingDeals } from './deal-search.js';
import { surveying } from './survey.js';

/** What the app asks of the solver, besides a session's questions. */
const JOBS = {
  searchDeals: searchingDeals,
  survey: surveying,
  dailyDeal: findingDailyDeal,
  gradeDeal,
  review: reviewing,
  explain: explainingLoss,
};

export type Jobs = typeof JOBS;

serveAdviser(JOBS);
