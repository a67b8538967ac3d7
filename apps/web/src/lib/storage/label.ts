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
  /** Whether it was dealt as one that the hints have won without seeing its hidden cards. */
  fair: v.optional(v.boolean()),
  /** Milliseconds of play, which go on growing between the log's events. */
  clock: v.optional(time),
  /** When the game was first won. */
  wonAt: v.optional(time),
  /** When the player last dealt anew over it. */
  gaveUpAt: v.optional(time),
  /** Whether its replay has been added to. */
  studied: v.optional(v.boolean()),
});

export type Label = v.InferOutput<typeof LABEL>;
export type Origin = Pick<Label, 'practice' | 'daily' | 'grade' | 'fair'>;

/** The fields that can change without an event, and so in two tabs at once. */
export type Notes = Pick<Label, 'daily' | 'grade' | 'clock' | 'wonAt' | 'gaveUpAt' | 'studied'>;

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

export function newLabel(origin: Origin): Label {
  const [id, now] = [newId(), Date.now()];
  return { id, attempt: id, started: now, updated: now, ...origin };
}

/** Adds what another tab or device knows of a game. Nothing is taken away. With no news, `known` itself is returned. */
export function withNotes<Known extends Notes>(known: Known, notes: Notes): Known {
  const news: Notes = {};
  if (notes.daily && !known.daily) news.daily = notes.daily;
  if (notes.grade && !known.grade) news.grade = notes.grade;
  if (notes.studied && !known.studied) news.studied = true;
  if ((notes.clock ?? 0) > (known.clock ?? 0)) news.clock = notes.clock;
  if ((notes.gaveUpAt ?? -1) > (known.gaveUpAt ?? -1)) news.gaveUpAt = notes.gaveUpAt;
  if ((notes.wonAt ?? Infinity) < (known.wonAt ?? Infinity)) news.wonAt = notes.wonAt;
  return Object.keys(news).length > 0 ? { ...known, ...news } : known;
}
