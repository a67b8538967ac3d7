// The shape of each event. It says nothing of whether the event is legal.
import { PatienceError, isCard, isMove, quote, type Card, type StoredRules } from '@patience/rules';
import * as v from 'valibot';
import { MAX_TEXT, versionFor, type DealEvent, type PlayEvent } from './events.js';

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

const card = v.custom<Card>(isCard);
const [cards, count] = [v.array(card), v.number()];
const counts = v.record(v.string(), count);
const layout = { columns: v.array(cards), stock: cards, cells: v.optional(v.array(v.nullable(card))) };
const foundations = v.object({ C: count, D: count, H: count, S: count });

/** The `cards` of each version, from the first. */
const CARDS: readonly v.GenericSchema<unknown, DealEvent['cards']>[] = [
  v.object(layout),
  v.object({ ...layout, faceDown: v.array(count), waste: cards, foundations, redeals: v.optional(count) }),
  v.object({ piles: v.record(v.string(), cards), faceDown: counts, counters: counts }),
];

/** The rules and the cards are checked by `defineGame` and `layOut`, which can say more about them. */
const DEALS: readonly v.GenericSchema<unknown, DealEvent>[] = CARDS.map((cards, index) =>
  v.object({
    type: v.literal('deal'),
    version: v.literal((index + 1) as DealEvent['version']),
    rules: v.custom<StoredRules>((rules) => rules !== undefined),
    deal: v.optional(count),
    cards,
    tags: v.optional(v.record(v.pipe(v.string(), v.regex(/^[A-Za-z][\w-]{0,39}$/)), v.custom<string>(isText))),
  }),
);

/** Checks a log's first event. @throws PatienceError */
export function parseDealEvent(data: unknown): DealEvent {
  const { type, version, cards } = Object(data) as Fields;
  if (type !== 'deal') refuse('a log must start with a deal event');
  const claimed = typeof version === 'number' ? version : 1;
  if (claimed > versionFor(Object(cards))) refuse(`this log has version ${version}, and needs a newer Patience`);
  const { success, output, issues } = v.safeParse(DEALS[claimed - 1] ?? DEALS[0], data, { abortEarly: true });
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
  }
  refuse(typeof type === 'string' ? `there is no event ${quote(type)}` : 'an event must be an object with a "type"');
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
