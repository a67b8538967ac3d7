/** Gives numbers from 0 up to 1. */
export type Random = () => number;

/** A counter through an integer hash: the same numbers on every machine, and unrelated for neighbouring seeds. */
export function seeded(seed: number): Random {
  let counter = seed | 0;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** The items in a random order, or the first few of that order. */
export function shuffled<Item>(items: readonly Item[], random: Random, count: number = items.length): Item[] {
  const order = [...items];
  for (let at = 0; at < count; at++) {
    const other = at + Math.floor(random() * (order.length - at));
    const item = order[other];
    order[other] = order[at];
    order[at] = item;
  }
  order.length = count;
  return order;
}
