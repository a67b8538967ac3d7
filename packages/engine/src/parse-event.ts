import { PatienceError, quote } from '@patience/rules';
import * as v from 'valibot';
import { DEAL_SHAPE, LOG_VERSION, SHAPES, type DealEvent, type PlayEvent } from './events.js';

function parse<Event>(shape: v.GenericSchema<Event>, data: unknown, type: string): Event {
  const { success, output, issues } = v.safeParse(shape, data);
  if (success) return output;
  const field = quote(v.getDotPath(issues[0]) ?? '');
  const fault =
    issues[0].input === undefined
      ? `lacks ${field}`
      : `cannot have ${quote(issues[0].received.replaceAll('"', ''))} as ${field}`;
  throw new PatienceError('bad-syntax', `this ${type} event ${fault}`);
}

/** Checks the shape of a log's first event. @throws PatienceError */
export function parseDealEvent(data: unknown): DealEvent {
  const { type, version } = Object(data) as { type?: unknown; version?: unknown };
  if (type !== 'deal') throw new PatienceError('bad-syntax', 'a log must start with a deal event');
  if (typeof version === 'number' && version > LOG_VERSION) {
    throw new PatienceError('bad-syntax', `this log has version ${version}, and needs a newer Patience`);
  }
  return parse<DealEvent>(DEAL_SHAPE, data, type);
}

/** Checks the shape of any later event, and returns a copy without unknown fields. @throws PatienceError */
export function parseEvent(data: unknown): PlayEvent {
  const { type } = Object(data) as { type?: unknown };
  if (typeof type !== 'string') throw new PatienceError('bad-syntax', 'an event must be an object with a "type"');
  if (type === 'deal') throw new PatienceError('bad-syntax', 'a game has only one deal event');
  if (!Object.hasOwn(SHAPES, type)) throw new PatienceError('bad-syntax', `there is no event ${quote(type)}`);
  return parse<PlayEvent>(SHAPES[type as PlayEvent['type']], data, type);
}
