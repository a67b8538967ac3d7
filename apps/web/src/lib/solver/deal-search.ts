import type { AnyRules } from '@patience/rules';
import { findingDeal, type FoundDeal, type Grade } from '@patience/solver';

/** Runs some work until a time on `performance.now()`'s clock, and then gives it up. */
function* until<Result>(end: number, work: Generator<unknown, Result | null>): Generator<undefined, Result | null> {
  while (performance.now() < end) {
    const { done, value } = work.next();
    if (done) return value;
    yield;
  }
  work.return(null);
  return null;
}

/**
 * Proves deals winnable, or fair, from a number on, until one has the wanted grade or the time is up. Some rules have no
 * winnable deals, or none of a grade, and somebody may be waiting.
 * @returns The first deal of each grade that it met.
 */
export function* searchingDeals(
  rules: AnyRules,
  from: number,
  wanted: Grade | 'any',
  milliseconds: number,
  fair: boolean,
): Generator<undefined, FoundDeal[]> {
  const end = performance.now() + milliseconds;
  const deals: FoundDeal[] = [];
  for (let next = from; ;) {
    const found: FoundDeal | null = yield* until(end, findingDeal(rules, next, undefined, { fair }));
    if (!found) return deals;
    if (!deals.some(({ grade }) => grade === found.grade)) deals.push(found);
    if (wanted === 'any' || wanted === found.grade) return deals;
    next = found.deal + 1;
  }
}
