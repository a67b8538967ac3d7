// Months are written `YYYY-MM`.
import { addDays, isDate } from '@patience/session';

const firstOf = (month: string): Date => new Date(`${month}-01T00:00Z`);

export const monthOf = (date: string): string => date.slice(0, 7);

/** The month that an address asks for, if it has begun, and otherwise today's. */
export function monthToShow(asked: string | null, today: string): string {
  return asked && isDate(`${asked}-01`) && asked < monthOf(today) ? asked : monthOf(today);
}

export const monthBefore = (month: string): string => monthOf(addDays(`${month}-01`, -1));
export const monthAfter = (month: string): string => monthOf(addDays(`${month}-01`, 31));

/** "January 2027". */
export function nameMonth(month: string): string {
  return firstOf(month).toLocaleDateString('en-GB', { month: 'long', year: 'numeric', timeZone: 'UTC' });
}

/** A month's dates, week by week from Monday. Other months' days are blank. */
export function weeksOf(month: string): (string | undefined)[][] {
  const monday = addDays(`${month}-01`, -((firstOf(month).getUTCDay() + 6) % 7));
  const dayAt = (days: number): string | undefined => [addDays(monday, days)].find((date) => monthOf(date) === month);
  const weeks = Array.from({ length: 6 }, (_, week) => Array.from({ length: 7 }, (_, day) => dayAt(week * 7 + day)));
  return weeks.filter((week) => week.some(Boolean));
}
