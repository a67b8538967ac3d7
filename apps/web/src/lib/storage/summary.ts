import { houseRulesIn } from '$lib/deals/house-rules.js';
import { GRADES } from '@patience/solver';
import { eventsOf, pointAt, statusOf, type Game, type Status } from '@patience/engine';
import { SUITS } from '@patience/rules';
import * as v from 'valibot';

const date = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

/** What is known of a game beyond its log. */
export const LABEL = v.object({
  id,
  /** Shared by the copies that arise when two tabs or two devices go on from one game. */
  attempt: id,
  started: date,
  updated: date,
  /** Taken up from a replay, and so left out of the statistics. */
  practice: v.optional(v.boolean()),
  /** The date whose daily deal this is. */
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  grade: v.optional(v.picklist(GRADES)),
});

export type Label = v.InferOutput<typeof LABEL>;
export type Origin = Pick<Label, 'practice' | 'daily' | 'grade'>;

interface Score {
  readonly moves: number;
  readonly milliseconds: number;
  readonly assisted: boolean;
}

/** A label, and what lists need from the log. It is written with the log's events, and can be rebuilt from them. */
export interface Summary extends Label, Score {
  readonly game: string;
  readonly title: string;
  readonly deal: number | undefined;
  readonly houseRules: string;
  /** How many events the log has. */
  readonly length: number;
  readonly status: Status;
  /** Whether the player has moved or resigned. */
  readonly begun: boolean;
  /** The first win, which no later undo takes back. */
  readonly win?: Score;
}

const isScore = (score: Score | null): boolean => Number.isFinite(score?.moves) && Number.isFinite(score?.milliseconds);

/** Whether a stored summary is whole enough to list and count. It runs on every game, where a schema is too slow. */
export function isSound(summary: Summary): boolean {
  const { attempt, game, title, houseRules, status, started, updated, length, begun, win } = summary;
  return (
    [attempt, game, title, houseRules, status].every((text) => typeof text === 'string') &&
    [started, updated, length].every(Number.isFinite) &&
    typeof begun === 'boolean' &&
    isScore(summary) &&
    (win === undefined || isScore(win))
  );
}

/** Whether the table would take the game up again. A lost one goes on by undo. */
export function isOpen({ status }: Summary): boolean {
  return status === 'playing' || status === 'lost';
}

/** Whether help could still bear on the game's result, and is not yet on its record. */
export function isUnaided(summary: Summary): boolean {
  return isOpen(summary) && !summary.win && !summary.assisted;
}

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

export function newLabel(origin: Origin): Label {
  const [id, now] = [newId(), Date.now()];
  return { id, attempt: id, started: now, updated: now, ...origin };
}

/** Brings a summary up to date, reading only the events that it has not seen. */
export function summarise(before: Label & Partial<Summary>, game: Game): Summary {
  let { begun = false, milliseconds = 0, assisted = false, win } = before;
  const seen = before.length ?? 0;
  for (const [offset, event] of eventsOf(game, seen).entries()) {
    const point = pointAt(game, seen + offset);
    if ('at' in event) milliseconds = Math.max(milliseconds, event.at ?? 0);
    begun ||= event.type === 'move' || event.type === 'resign';
    assisted ||= event.type === 'assist';
    if (SUITS.every((suit) => point.position.foundations[suit] === 13)) {
      win ??= { moves: point.depth, milliseconds, assisted };
    }
  }
  const { rules, start, log, point } = game;
  return {
    ...before,
    game: rules.name,
    title: rules.title,
    deal: start.deal,
    houseRules: houseRulesIn(rules),
    length: log.length,
    status: statusOf(game),
    begun,
    moves: point.depth,
    milliseconds,
    assisted,
    ...(win && { win }),
  };
}
