// The dates of daily deals. A date is a day on a calendar, written `YYYY-MM-DD`, and belongs to no time zone.
import { newGame, type AnyGame, type Game } from '@patience/engine';
import { PatienceError, builtInGame, houseRulesOf, quote, type AnyRules } from '@patience/rules';

const HOUR: number = 3_600_000;
/** A date begins first at UTC+14, and ends last at UTC−12. */
const BEGINS: number = -14 * HOUR;
const ENDS: number = (24 + 12) * HOUR;

const midnightOf = (date: string): Date => new Date(`${date}T00:00Z`);

export function isDate(text: string): boolean {
  return /^\d{4}-/.test(text) && midnightOf(text).toJSON()?.slice(0, 10) === text;
}

/** The date on the player's own calendar at a time. */
export function localDate(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function addDays(date: string, days: number): string {
  return new Date(midnightOf(date).getTime() + days * 24 * HOUR).toISOString().slice(0, 10);
}

/** The time at which a date has ended in every time zone. */
export function endOfDate(date: string): number {
  return midnightOf(date).getTime() + ENDS;
}

/** "3 Jan 2027". Starting up `Intl` would take a phone longer than reading the whole history does. */
export function nameDate(date: string): string {
  const [, day, month, year] = midnightOf(date).toUTCString().split(' ');
  return `${Number(day)} ${month} ${year}`;
}

/**
 * A date's deal is out once that date has begun anywhere, so that a link from a friend further east opens.
 * @throws PatienceError for a date that does not exist, or whose deal is not out at the time `now`.
 */
export function checkDailyDate(date: string, now: number): void {
  if (!isDate(date)) {
    const fault = /^\d{4}-\d\d-\d\d$/.test(date) ? 'the calendar has no' : 'a date is written like 2027-01-31, not';
    throw new PatienceError('bad-deal', `${fault} ${quote(date)}`);
  }
  if (now < midnightOf(date).getTime() + BEGINS) {
    const today = nameDate(localDate(now));
    throw new PatienceError('bad-deal', `the daily deal of ${nameDate(date)} is not out yet; today is ${today}`);
  }
}

/**
 * The rules under which a daily deal is chosen. They are the usual ones, so that everyone gets the same cards, except
 * that a variant is a game apart: many deals that are won with draw 1 are lost with it.
 * @throws PatienceError for a custom game, which may have no winnable deal to find.
 */
export function dailyRules<R extends AnyRules>(rules: R): R {
  const usual = builtInGame(rules);
  if (!usual) throw new PatienceError('bad-deal', 'a custom game has no daily deal');
  const kept = houseRulesOf(usual).filter(({ variants }) => variants);
  return kept.reduce((chosen, rule) => rule.set(chosen, rule.valueIn(rules)), usual);
}

/** A game on a date's deal. The date is a tag, so logs, records and links carry it. */
export function newDailyGame<R extends AnyRules>(rules: R, deal: number, date: string): Game<R> {
  return newGame(rules, deal, { Daily: date });
}

/** The date whose daily deal a game says that it is. */
export function dailyDateOf({ start }: AnyGame): string | undefined {
  const date = start.tags?.Daily;
  return start.deal && date && isDate(date) ? date : undefined;
}
