import { MAX_DEAL, dealPosition, hidesCards, isBuilder, isSameGame, yukon } from '@patience/rules';
import type { AnyRules, Rules } from '@patience/rules';
import { grading, type Grade } from './grade.js';
import { yukonDealOf } from './yukon-pool.js';
import { strategyFor } from '../../families.js';
import { dayOf } from '../day.js';
import { playingByHints } from '../hints/play-by-hints.js';
import { seeded } from '../random.js';
import { budgetsOf, deciding } from '../verdicts.js';
import { finish, type Work } from '../../work.js';

/** A deal that is proved to be winnable with every card known, unless it says otherwise. */
export interface FoundDeal {
  readonly deal: number;
  /** Only the builders have grades. */
  readonly grade?: Grade;
  /** Marks the daily deal of a game whose solver does not decide every deal. It may or may not be winnable. */
  readonly unproved?: true;
}

export interface GradedDeal extends FoundDeal {
  readonly grade: Grade;
}

type DealFor<R extends AnyRules> = (R extends Rules ? GradedDeal : FoundDeal) | null;

export interface DealOptions {
  /** Whether the hints must win the deal without seeing its hidden cards. Where none is hidden, any winnable deal is fair. */
  readonly fair?: boolean;
}

/** For a fair deal the solver only skips hopeless ones, and a longer proof would cost more than playing by hints. */
const BUDGETS = { quick: 20_000, full: 200_000 } as const;
/** Enough to decide all but a freak deal, so that a day's deal does not depend on the order of the solver's search. */
const DAILY_NODES: number = 20_000_000;
/** Some rules have no winnable deals, or none of a grade. */
const TRIES: number = 1000;

/** The search for a fair deal gives up after this many deals, or once hints have lost this many that are not proved lost. */
const FAIR_TRIES: number = 300;
const FAIR_LOSSES: number = 30;

const dealAfter = (deal: number): number => (deal % MAX_DEAL) + 1;

/** Playing by hints is slow, so in the search for a fair deal the solver and the grade get to reject a deal first. */
function* firstDeal(
  rules: AnyRules,
  from: number,
  nodes: number,
  wanted?: Grade,
  fair?: boolean,
): Work<FoundDeal | null> {
  const most = fair ? FAIR_TRIES : TRIES;
  for (let tries = 0, losses = 0, deal = from; tries < most && losses < FAIR_LOSSES; tries++, deal = dealAfter(deal)) {
    yield;
    const verdict = yield* deciding(rules, dealPosition(rules, deal), nodes);
    if (verdict === 'unwinnable' || (verdict === 'unknown' && !fair)) continue;
    if (wanted && isBuilder(rules) && (yield* grading(rules, deal)) !== wanted) continue;
    if (fair && (yield* playingByHints(rules, deal, true)).status !== 'won') losses++;
    else return isBuilder(rules) ? { deal, grade: wanted ?? (yield* grading(rules, deal)) } : { deal };
  }
  return null;
}

/** `findDeal`, as work that can be given up. */
export function* findingDeal<R extends AnyRules>(
  rules: R,
  from: number,
  wanted?: Grade,
  { fair }: DealOptions = {},
): Work<DealFor<R>> {
  if (wanted && !isBuilder(rules)) return null;
  const { quick, full } = isBuilder(rules) ? BUDGETS : budgetsOf(rules);
  const isFair = fair && hidesCards(rules);
  return (yield* firstDeal(rules, from, isFair ? quick : full, wanted, isFair)) as DealFor<R>;
}

/** The first deal from this number on that is proved winnable, or fair if that is asked, and has the grade if one is wanted. */
export function findDeal<R extends AnyRules>(...args: Parameters<typeof findingDeal<R>>): DealFor<R> {
  return finish(findingDeal(...args));
}

/** Which deal a search finds first depends on how it is tuned, unless it decides them all. */
function* firstDaily(rules: AnyRules, day: number): Work<FoundDeal | null> {
  if (isBuilder(rules) && isSameGame(rules, yukon)) {
    const deal = yukonDealOf(day);
    return { deal, grade: yield* grading(rules, deal) };
  }
  const from = 1 + Math.floor(seeded(day)() * MAX_DEAL);
  if (!isBuilder(rules) && !strategyFor(rules).decidesEveryDeal) return { deal: from, unproved: true };
  return yield* firstDeal(rules, from, isBuilder(rules) ? DAILY_NODES : Infinity);
}

/** `dailyDeal`, as work that can be given up. */
export function findingDailyDeal<R extends AnyRules>(rules: R, date: string): Work<DealFor<R>> {
  return firstDaily(rules, dayOf(date)) as Work<DealFor<R>>;
}

/** The deal of the day for a date written `YYYY-MM-DD`. @throws PatienceError for anything else. */
export function dailyDeal<R extends AnyRules>(rules: R, date: string): DealFor<R> {
  return finish(findingDailyDeal(rules, date));
}
