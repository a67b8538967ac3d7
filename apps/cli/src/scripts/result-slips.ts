import type { AnyGame } from '@patience/engine';
import { STATUSES } from '@patience/replay/script';
import { quote } from '@patience/rules';
import { distance } from 'fastest-levenshtein';

function isNear(typed: string, word: string): boolean {
  return typed.length <= word.length + 2 && distance(typed, word) <= 2;
}

/**
 * Warnings of headers that look like a mistyped `Result`. They cannot be errors, because a record may have any header.
 */
export function resultSlips({ start }: AnyGame): string[] {
  return Object.entries(start.tags ?? {}).flatMap(([typedName, typedValue]) => {
    const [name, value] = [typedName, typedValue].map((text) => text.trim().toLowerCase());
    const exact = STATUSES.find((status) => status === value);
    const meant = exact ?? STATUSES.find((status) => isNear(value, status));
    const named = isNear(name, 'result') || /^(?:expect(?:ed)?|status)$/.test(name);
    if (!meant || !named || (exact && name === 'result')) return [];
    return `[${typedName} ${quote(typedValue)}] is not checked. Did you mean [Result "${meant}"]?`;
  });
}
