// The player's results on one game's daily deals, worked out from the stored games.
import { playPath, tablePath } from '$lib/addresses.js';
import { counts, isInPlay } from '$lib/history/attempts.js';
import { winOf, type Summary } from '$lib/storage/summary.js';
import { houseRulesIn, type AnyRules } from '@patience/rules';
import { addDays, endOfDate, isDate } from '@patience/session';

/** From the best down. A win is late once its date has ended in every time zone, so travel never changes a streak. */
const OUTCOMES = ['won', 'won-late', 'unfinished', 'not-won'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** The best attempt at a date's deal. */
export interface Day {
  readonly outcome: Outcome;
  readonly summary: Summary;
}

function outcomeOf(summary: Summary, date: string): Outcome {
  if (!winOf(summary)) return isInPlay(summary) ? 'unfinished' : 'not-won';
  return (summary.wonAt ?? summary.updated) < endOfDate(date) ? 'won' : 'won-late';
}

const movesOf = ({ summary }: Day): number => winOf(summary)?.moves ?? 0;
const bestFirst = (a: Day, b: Day): number =>
  OUTCOMES.indexOf(a.outcome) - OUTCOMES.indexOf(b.outcome) || movesOf(a) - movesOf(b);

/** A day leads to its win or its unfinished game, or else deals its cards. */
export function dayPath(rules: AnyRules, date: string, day: Day | undefined): ReturnType<typeof playPath> {
  if (day && day.outcome !== 'not-won' && !day.summary.damaged) return tablePath(day.summary);
  return playPath(rules, { daily: date, rules: houseRulesIn(rules), new: day && 1 });
}

export class DailyRecord {
  readonly days: Map<string, Day> = new Map();
  /** For each date that was won in time, how many such days in a row end with it. */
  readonly #runs: Map<string, number> = new Map();

  /** @param key A game's key. Its dailies count under any house rules. */
  constructor(games: readonly Summary[], key: string) {
    for (const summary of games) {
      const date = summary.daily;
      if (summary.game !== key || !date || !isDate(date) || !counts(summary)) continue;
      const [day, known] = [{ outcome: outcomeOf(summary, date), summary }, this.days.get(date)];
      if (!known || bestFirst(day, known) < 0) this.days.set(date, day);
    }
    for (const date of [...this.days.keys()].sort()) {
      if (this.days.get(date)?.outcome === 'won') this.#runs.set(date, this.runTo(addDays(date, -1)) + 1);
    }
  }

  /** How many days in a row, up to and including a date, were won in time. */
  runTo(date: string): number {
    return this.#runs.get(date) ?? 0;
  }

  /**
   * A deal that can still be won in time breaks nothing. Tomorrow's may be won already, further east.
   * @param open The dates that have not ended everywhere, from the earliest to today.
   */
  streak(open: readonly string[]): number {
    const latest = open.findLast((date) => this.runTo(date) > 0) ?? addDays(open[0], -1);
    return Math.max(this.runTo(latest), this.runTo(addDays(latest, 1)));
  }

  get bestStreak(): number {
    return [...this.#runs.values()].reduce((best, run) => Math.max(best, run), 0);
  }

  get daysWon(): number {
    return [...this.days.values()].filter(({ summary }) => winOf(summary)).length;
  }
}
