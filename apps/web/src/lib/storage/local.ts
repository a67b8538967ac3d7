// Small values in localStorage. Where the browser refuses it, they last until the page closes.
import * as v from 'valibot';

/** The number is the version of what is stored. The page's first script reads the theme under it too. */
const PREFIX: string = 'patience.1.';

const refused: Map<string, unknown> = new Map();

/** A stored value, or `undefined` if there is none of this shape. */
export function readLocal<Value>(name: string, shape: v.GenericSchema<unknown, Value>): Value | undefined {
  try {
    return v.parse(shape, refused.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? ''));
  } catch {
    return undefined;
  }
}

/** Stores a value, or removes it when given none. Says whether the browser took it. */
export function writeLocal(name: string, value?: unknown): boolean {
  refused.delete(name);
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    refused.set(name, value);
  }
  return !refused.has(name);
}

/** The names in use that start with a word. */
export function localNames(start: string): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX + start) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}
