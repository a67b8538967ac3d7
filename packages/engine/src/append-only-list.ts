type Chunk<Item> = readonly Item[];

/**
 * A persistent list that appends and looks up in constant time. It is plain data, and no array in it is ever
 * changed, so any version may be kept, frozen or appended to.
 */
export interface AppendOnlyList<Item> {
  readonly length: number;
  /** The earlier items, in a trie that takes five bits of an index at each level. */
  readonly trie: Chunk<Chunk<Chunk<Chunk<Item>>>>;
  /** The last items, at most 32. Most appends copy only these. */
  readonly tail: Chunk<Item>;
}

export function listOf<Item>(first: Item): AppendOnlyList<Item> {
  return { length: 1, trie: [], tail: [first] };
}

export function itemAt<Item>({ length, trie, tail }: AppendOnlyList<Item>, index: number): Item {
  const chunk = index >= length - tail.length ? tail : trie[index >> 15][(index >> 10) & 31][(index >> 5) & 31];
  return chunk[index & 31];
}

export function append<Item>({ length, trie, tail }: AppendOnlyList<Item>, item: Item): AppendOnlyList<Item> {
  if (tail.length < 32) return { length: length + 1, trie, tail: tail.toSpliced(tail.length, 0, item) };
  const [high, middle] = [(length - 1) >> 15, ((length - 1) >> 10) & 31];
  const branch = trie[high] ?? [];
  const chunks = [...(branch[middle] ?? []), tail];
  return { length: length + 1, trie: trie.toSpliced(high, 1, branch.toSpliced(middle, 1, chunks)), tail: [item] };
}
