import { MAX_DEAL, PatienceError, dealPosition, quote, type Rules } from '@patience/rules';
import { solving } from '../../solve.js';
import { grading, type Grade } from './grade.js';
import { seeded } from '../random.js';
import { finish, type Work } from '../../work.js';

/** A deal that is proved to be winnable with every card known. */
export interface GradedDeal {
  readonly deal: number;
  readonly grade: Grade;
}

const NODES: number = 200_000;
/** Enough to decide all but a freak deal, so that a day's deal does not depend on the order of the solver's search. */
const DAILY_NODES: number = 20_000_000;
/** Some rules have no winnable deals, or none of a grade. */
const TRIES: number = 1000;

function* firstWinnable(rules: Rules, from: number, nodes: number, wanted?: Grade): Work<GradedDeal | null> {
  for (let tries = 0, deal = from; tries < TRIES; tries++, deal = (deal % MAX_DEAL) + 1) {
    yield;
    const { verdict } = yield* solving(rules, dealPosition(rules, deal), { nodes, shorten: false });
    if (verdict !== 'winnable') continue;
    const grade = yield* grading(rules, deal);
    if (grade === (wanted ?? grade)) return { deal, grade };
  }
  return null;
}

/** `findDeal`, as work that can be given up. */
export function findingDeal(rules: Rules, from: number, wanted?: Grade): Work<GradedDeal | null> {
  return firstWinnable(rules, from, NODES, wanted);
}

/** The first deal from this number on that is proved winnable, and has the grade if one is wanted. */
export function findDeal(rules: Rules, from: number, wanted?: Grade): GradedDeal | null {
  return finish(findingDeal(rules, from, wanted));
}

/** `dailyDeal`, as work that can be given up. */
export function findingDailyDeal(rules: Rules, date: string): Work<GradedDeal | null> {
  const day = new Date(`${date}T00:00Z`);
  if (day.toJSON()?.slice(0, 10) !== date) {
    throw new PatienceError('bad-deal', `a date is written like 2027-01-31, not ${quote(date)}`);
  }
  return firstWinnable(rules, 1 + Math.floor(seeded(day.getTime() / 86_400_000)() * MAX_DEAL), DAILY_NODES);
}

/** The deal of the day for a date written `YYYY-MM-DD`. @throws PatienceError for anything else. */
export function dailyDeal(rules: Rules, date: string): GradedDeal | null {
  return finish(findingDailyDeal(rules, date));
}
