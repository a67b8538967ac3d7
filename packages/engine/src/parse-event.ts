// The shape of each event. It says nothing of whether the event is legal.
import { PatienceError, isCard, isMove, quote, type Card, type StoredRules } from '@patience/rules';
import * as v from 'valibot';
import { FAMILY_LOG_VERSION, LOG_VERSION, MAX_TEXT, POSITION_LOG_VERSION } from './events.js';
import type { DealEvent, PlayEvent } from './events.js';

type Fields = Readonly<Record<string, unknown>>;

function refuse(message: string): never {
  throw new PatienceError('bad-syntax', message);
}

function refuseField(type: string, name: string, value: unknown): never {
  if (value === undefined) refuse(`this ${type} event lacks ${quote(name)}`);
  const found = Object(value) === value ? (Array.isArray(value) ? 'a list' : 'an object') : quote(String(value));
  refuse(`this ${type} event cannot have ${found} as ${quote(name)}`);
}

const isText = (value: unknown): value is string => typeof value === 'string' && value.length <= MAX_TEXT;
const isIndex = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;
const isTime = (value: unknown): value is number => Number.isFinite(value) && (value as number) >= 0;

const cards: v.GenericSchema<Card[]> = v.array(v.custom<Card>(isCard));

const layout = {
  columns: v.array(cards),
  stock: cards,
  cells: v.optional(v.array(v.nullable(v.custom<Card>(isCard)))),
};

const count = v.number();

/** The rules and the cards are checked by `defineGame` and `layOut`, which can say more about them. */
const DEAL = v.object({
  type: v.literal('deal'),
  version: v.literal(LOG_VERSION),
  rules: v.custom<StoredRules>((rules) => rules !== undefined),
  deal: v.optional(v.number()),
  cards: v.object(layout),
  tags: v.optional(v.record(v.pipe(v.string(), v.regex(/^[A-Za-z][\w-]{0,39}$/)), v.custom<string>(isText))),
});

const FROM_POSITION = v.object({
  ...DEAL.entries,
  version: v.literal(POSITION_LOG_VERSION),
  cards: v.object({
    ...layout,
    faceDown: v.array(count),
    waste: cards,
    foundations: v.object({ C: count, D: count, H: count, S: count }),
    redeals: v.optional(count),
  }),
});

const counts = v.record(v.string(), count);

const OF_FAMILY = v.object({
  ...DEAL.entries,
  version: v.literal(FAMILY_LOG_VERSION),
  cards: v.object({ piles: v.record(v.string(), cards), faceDown: counts, counters: counts }),
});

/** Checks a log's first event. @throws PatienceError */
export function parseDealEvent(data: unknown): DealEvent {
  const { type, version, cards } = Object(data) as Fields;
  if (type !== 'deal') refuse('a log must start with a deal event');
  // This release knows each later version only for the cards that need it.
  const laidOut = Object(cards) as Fields;
  const newest = laidOut.piles ? FAMILY_LOG_VERSION : 'foundations' in laidOut ? POSITION_LOG_VERSION : LOG_VERSION;
  if (typeof version === 'number' && version > newest) {
    refuse(`this log has version ${version}, and needs a newer Patience`);
  }
  const schema = version === FAMILY_LOG_VERSION ? OF_FAMILY : version === POSITION_LOG_VERSION ? FROM_POSITION : DEAL;
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  return success ? output : refuseField(type, v.getDotPath(issues[0]) ?? '', issues[0].input);
}

function untimed(fields: Fields): PlayEvent {
  const { type } = fields;
  switch (type) {
    case 'move': {
      const { move, auto } = fields;
      if (!isMove(move)) refuseField(type, 'move', move);
      if (auto === undefined) return { type, move };
      return auto === true ? { type, move, auto } : refuseField(type, 'auto', auto);
    }
    case 'jump':
      return isIndex(fields.to) ? { type, to: fields.to } : refuseField(type, 'to', fields.to);
    case 'turn-up':
    case 'ace':
    case 'forced':
      return isCard(fields.card) ? { type, card: fields.card } : refuseField(type, 'card', fields.card);
    case 'comment':
      return isText(fields.text) ? { type, text: fields.text } : refuseField(type, 'text', fields.text);
    case 'resign':
    case 'assist':
      return { type };
    case 'deal':
      return refuse('a game has only one deal event');
    default:
      refuse(
        typeof type === 'string' ? `there is no event ${quote(type)}` : 'an event must be an object with a "type"',
      );
  }
}

/**
 * Checks any later event, and returns a copy without unknown fields. These have no schema like the deal's, because
 * running one took an eighth of the time that a long log takes to open.
 * @throws PatienceError
 */
export function parseEvent(data: unknown): PlayEvent {
  const fields = Object(data) as Fields;
  const event = untimed(fields);
  const { at } = fields;
  if (at === undefined || 'card' in event) return event;
  if (!isTime(at)) refuseField(event.type, 'at', at);
  // Most events are timed moves, and an object takes half the room when one literal gives all its fields.
  return event.type === 'move' && !event.auto ? { type: 'move', move: event.move, at } : { ...event, at };
}
