/**
 * An append-only list that appends in constant time. Successive versions share one array, and each sees only its
 * own first `length` items, so no version ever changes.
 */
export interface Ledger<Item> {
  readonly items: readonly Item[];
  readonly length: number;
}

export function append<Item>({ items, length }: Ledger<Item>, item: Item): Ledger<Item> {
  // Only appending to an old version, whose next slot is taken, needs a copy.
  const shared = items.length === length ? (items as Item[]) : items.slice(0, length);
  shared.push(item);
  return { items: shared, length: length + 1 };
}
