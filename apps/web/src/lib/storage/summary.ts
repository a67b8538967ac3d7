import { houseRulesIn } from '$lib/deals/house-rules.js';
import { GRADES } from '@patience/solver';
import { statusOf, type Game } from '@patience/engine';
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

/** A label, and what lists need from the log. It is written with the log's events, and can be rebuilt from them. */
export const SUMMARY = v.object({
  ...LABEL.entries,
  game: v.string(),
  title: v.string(),
  deal: v.optional(v.number()),
  houseRules: v.string(),
  /** How many events the log has. */
  length: v.number(),
  status: v.picklist(['playing', 'won', 'lost', 'resigned']),
  /** Whether the player has moved or resigned. */
  begun: v.boolean(),
  moves: v.number(),
  milliseconds: v.number(),
  assisted: v.boolean(),
  /** The first win, which no later undo takes back. */
  win: v.optional(v.object({ moves: v.number(), milliseconds: v.number(), assisted: v.boolean() })),
});

export type Label = v.InferOutput<typeof LABEL>;
export type Summary = v.InferOutput<typeof SUMMARY>;
export type Origin = Pick<Label, 'practice' | 'daily' | 'grade'>;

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
  for (const { event, point } of game.log.items.slice(before.length, game.log.length)) {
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
