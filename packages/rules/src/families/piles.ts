// Small things that the built-in families share.
import type { Card } from '../cards/card.js';
import type { FamilyDraft, FamilyPosition, Transfer } from '../family/definition.js';

/** The ids of so many columns or places: "1", "2" and on. */
export function numbered(count: number): string[] {
  return Array.from({ length: count }, (_, index) => String(index + 1));
}

/** Gives each of the numbered piles its value, in order. */
export function byNumber<Value>(values: readonly Value[]): Record<string, Value> {
  return Object.fromEntries(values.map((value, index) => [index + 1, value]));
}

export function topOf({ piles }: FamilyPosition, id: string): Card | undefined {
  return piles[id][piles[id].length - 1];
}

export function transfer({ piles }: FamilyDraft, { from, to, count }: Omit<Transfer, 'type'>): void {
  piles[to].push(...piles[from].splice(-count));
}

export function areEmpty({ piles }: FamilyPosition, ids: readonly string[]): boolean {
  return ids.every((id) => piles[id].length === 0);
}

export function countCards({ piles }: FamilyPosition, ids: readonly string[]): number {
  return ids.reduce((count, id) => count + piles[id].length, 0);
}
