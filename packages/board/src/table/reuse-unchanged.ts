/**
 * Makes a filter for successive lists, which swaps each item for its last self if no field has changed.
 * A keyed block then passes over it, so a move costs what it changes and not what is on the table.
 */
export function reuseUnchanged<Item extends { readonly key: string }>(): (items: readonly Item[]) => Item[] {
  let last = new Map<string, Item>();
  return (items) => {
    const kept = items.map((item) => {
      const old = last.get(item.key);
      for (const field in item) if (old?.[field] !== item[field]) return item;
      return old ?? item;
    });
    last = new Map(kept.map((item) => [item.key, item]));
    return kept;
  };
}
