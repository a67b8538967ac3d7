// What is known of a game beyond its log.
import { GRADES } from '@patience/solver';
import * as v from 'valibot';

const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

export const LABEL = v.object({
  id,
  /** Shared by the copies that arise when two tabs or two devices go on from one game. */
  attempt: id,
  started: time,
  updated: time,
  /** Taken up from a replay, and so left out of the statistics. */
  practice: v.optional(v.boolean()),
  /** The date whose daily deal this is. */
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  grade: v.optional(v.picklist(GRADES)),
  /** Whether it was dealt as winnable, in a game that has no grades to say so. */
  winnable: v.optional(v.boolean()),
  /** Whether it was dealt as one that the hints have won without seeing its hidden cards. */
  fair: v.optional(v.boolean()),
  /** Milliseconds of play, which go on growing between the log's events. */
  clock: v.optional(time),
  /** When the game first counted as won. */
  wonAt: v.optional(time),
  /** How many events the log had then, if the last cards had still to be sent home. */
  wonAfter: v.optional(v.number()),
  /** When the game first counted as lost. */
  lostAt: v.optional(time),
  /** When the player last dealt anew over it. */
  gaveUpAt: v.optional(time),
  /** Whether its replay has been added to. */
  studied: v.optional(v.boolean()),
});

export type Label = v.InferOutput<typeof LABEL>;

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

export function newLabel(given: Partial<Label>): Label {
  const [id, now] = [newId(), Date.now()];
  return { id, attempt: id, started: now, updated: now, ...given };
}

/**
 * Adds the fields that can change without an event, as another tab or device knows them. Nothing is taken away. With
 * no news, `known` itself is returned.
 */
export function withNotes<Known extends Label>(known: Known, notes: Partial<Label>): Known {
  const news: Partial<Label> = {};
  if (notes.daily && !known.daily) news.daily = notes.daily;
  if (notes.grade && !known.grade) news.grade = notes.grade;
  if (notes.winnable && !known.winnable) news.winnable = true;
  if (notes.studied && !known.studied) news.studied = true;
  if ((notes.clock ?? 0) > (known.clock ?? 0)) news.clock = notes.clock;
  if ((notes.gaveUpAt ?? -1) > (known.gaveUpAt ?? -1)) news.gaveUpAt = notes.gaveUpAt;
  if ((notes.wonAt ?? Infinity) < (known.wonAt ?? Infinity)) news.wonAt = notes.wonAt;
  if ((notes.lostAt ?? Infinity) < (known.lostAt ?? Infinity)) news.lostAt = notes.lostAt;
  return Object.keys(news).length > 0 ? { ...known, ...news } : known;
}
