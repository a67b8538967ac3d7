import { MAX_DEAL, PatienceError, dealPosition, hidesCards, quote, type Rules } from '@patience/rules';
import { Board } from '@patience/rules/kernel';
import { grading, type Grade } from './grade.js';
import { winningByHints } from '../hints/play-by-hints.js';
import { seeded } from '../random.js';
import { deciding } from '../verdicts.js';
import { finish, type Work } from '../../work.js';

/** A deal that is proved to be winnable with every card known. */
export interface GradedDeal {
  readonly deal: number;
  readonly grade: Grade;
}

export interface DealOptions {
  /** Whether the hints must win the deal without seeing its hidden cards. Where none is hidden, any winnable deal is fair. */
  readonly fair?: boolean;
}

const NODES: number = 200_000;
/** Enough to decide all but a freak deal, so that a day's deal does not depend on the order of the solver's search. */
const DAILY_NODES: number = 20_000_000;
/** Some rules have no winnable deals, or none of a grade. */
const TRIES: number = 1000;

/** The search for a fair deal gives up after this many deals, or once hints have lost this many that are not proved lost. */
const FAIR_TRIES: number = 300;
const FAIR_LOSSES: number = 30;
/**
 * The solver is asked only to skip hopeless deals, and a longer proof would cost more than playing the deal by hints.
 */
const FAIR_NODES: number = 20_000;

const dealAfter = (deal: number): number => (deal % MAX_DEAL) + 1;

function* firstWinnable(rules: Rules, from: number, nodes: number, wanted?: Grade): Work<GradedDeal | null> {
  for (let tries = 0, deal = from; tries < TRIES; tries++, deal = dealAfter(deal)) {
    yield;
    if ((yield* deciding(rules, dealPosition(rules, deal), nodes)) !== 'winnable') continue;
    const grade = yield* grading(rules, deal);
    if (grade === (wanted ?? grade)) return { deal, grade };
  }
  return null;
}

/**
 * Finds the first deal that the hints win. Playing by hints is slow, so the solver and the grade get to reject a deal
 * first.
 */
function* firstFair(rules: Rules, from: number, wanted?: Grade): Work<GradedDeal | null> {
  for (
    let tries = 0, losses = 0, deal = from;
    tries < FAIR_TRIES && losses < FAIR_LOSSES;
    tries++, deal = dealAfter(deal)
  ) {
    yield;
    const start = dealPosition(rules, deal);
    if ((yield* deciding(rules, start, FAIR_NODES)) === 'unwinnable') continue;
    if (wanted && (yield* grading(rules, deal)) !== wanted) continue;
    const board = new Board(rules, start);
    board.settle();
    if (yield* winningByHints(board)) return { deal, grade: wanted ?? (yield* grading(rules, deal)) };
    losses++;
  }
  return null;
}

/** `findDeal`, as work that can be given up. */
export function findingDeal(
  rules: Rules,
  from: number,
  wanted?: Grade,
  { fair }: DealOptions = {},
): Work<GradedDeal | null> {
  return fair && hidesCards(rules) ? firstFair(rules, from, wanted) : firstWinnable(rules, from, NODES, wanted);
}

/** The first deal from this number on that is proved winnable, or fair if that is asked, and has the grade if one is wanted. */
export function findDeal(rules: Rules, from: number, wanted?: Grade, options?: DealOptions): GradedDeal | null {
  return finish(findingDeal(rules, from, wanted, options));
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
