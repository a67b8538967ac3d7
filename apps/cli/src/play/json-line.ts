import { PatienceError, parseDealNumber, quote } from '@patience/rules';

function refuse(cause: string = ''): never {
  throw new PatienceError('bad-syntax', `${cause}send {"move":"7H-3"} or {"command":"undo"}`);
}

function fieldsIn(line: string): Record<string, unknown> {
  try {
    return JSON.parse(line) as Record<string, unknown>;
  } catch {
    refuse();
  }
}

/**
 * A line of JSON, such as `{"move":"7H-3"}` or `{"command":"new","deal":6}`, as the words that a player would type.
 * @throws PatienceError unless every field is understood. A field that was dropped would do what nobody asked for.
 */
export function wordsOfJson(line: string): string {
  const fields = fieldsIn(line);
  // The engine's own commands say `type`.
  const verb = 'command' in fields ? 'command' : 'type';
  const { [verb]: command = 'move', ...rest } = fields;
  if (typeof command !== 'string') refuse(`${quote(verb)} must be text; `);
  const argument = command === 'move' ? 'move' : /^n(ew)?$/i.test(command) ? 'deal' : undefined;
  const unknown = Object.keys(rest).find((name) => name !== argument);
  if (unknown !== undefined) refuse(`the field ${quote(unknown)} is not understood here; `);
  const { move, deal } = rest;
  if (deal !== undefined) return `new ${parseDealNumber(typeof deal === 'string' ? deal : JSON.stringify(deal))}`;
  const words = command === 'move' ? move : command;
  return typeof words === 'string' && words.trim() ? words : refuse();
}
