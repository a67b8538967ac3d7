import { PatienceError, quote } from '@patience/rules';

/** Counts the days from 1 January 1970 to a date written `YYYY-MM-DD`. @throws PatienceError for anything else. */
export function dayOf(date: string): number {
  const midnight = new Date(`${date}T00:00Z`);
  if (midnight.toJSON()?.slice(0, 10) !== date) {
    throw new PatienceError('bad-deal', `a date is written like 2027-01-31, not ${quote(date)}`);
  }
  return midnight.getTime() / 86_400_000;
}
