import type { Model } from './model.js';

/** Three words follow a node's state: its parent, the choice that led to it, and the next node in its queue. */
export const PARENT: number = 0;
export const CHOICE: number = 1;
export const NEXT: number = 2;
const LINKS: number = 3;

/** A slot holds a node's number under the top bits of its hash, which settle most probes without a second read. */
const NODE_BITS: number = 25;
export const NODE_MASK: number = (1 << NODE_BITS) - 1;

/** This flag is set in a node's `PARENT` word once a later node has every option that it has. */
export const DOMINATED: number = 1 << NODE_BITS;

/** This flag is set in the same word once some of the node's choices have been followed, and the rest put off. */
export const POSTPONED: number = 2 << NODE_BITS;

const FIRST_SLOTS: number = 1 << 10;

function hashOf(words: Int32Array, at: number, width: number): number {
  let hash = Math.imul(words[at], 0x9e3779b1) ^ Math.imul(words[at + 1], 0x85ebca6b);
  hash ^= (hash >>> 15) ^ Math.imul(words[at + 2], 0xc2b2ae35) ^ Math.imul(words[at + 3], 0x27d4eb2f);
  for (let word = 4; word < width; word++) hash = Math.imul(hash ^ (hash >>> 15) ^ words[at + word], 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return hash ^ (hash >>> 16);
}

/** The options of one state that another lacks. */
function surplus(one: Int32Array, at: number, other: Int32Array, to: number): number {
  return (
    (one[at] & ~other[to]) |
    (one[at + 1] & ~other[to + 1]) |
    (one[at + 2] & ~other[to + 2]) |
    (one[at + 3] & ~other[to + 3])
  );
}

/**
 * Every state that a search has met, as nodes numbered from 1. The hash only finds a slot: states are compared
 * whole, so two are never taken for one. It starts small, to stay in the processor's cache, and grows.
 *
 * A state is dominated, and not searched, if another with the same key has every option that it has:
 *
 *     "8♥ is on 9♠"   is dominated by   "8♥ is on 9♠ or 9♣, whichever turns out better".
 */
export class TranspositionTable {
  /** Each node's state and links, `stride` words apart. */
  nodes: Int32Array = new Int32Array(0);
  width: number = 0;
  /** How many other states have the same key as the one just added. */
  sameKey: number = 0;
  stride: number = 0;
  size: number = 0;
  /** The most nodes that the memory budget holds. */
  capacity: number = 0;
  private keyWidth: number = 0;
  private hasOptions: boolean = false;
  private slots: Int32Array = new Int32Array(0);
  private mask: number = 0;
  /** The size at which it must grow. */
  private room: number = 0;

  get bytes(): number {
    return this.nodes.byteLength + this.slots.byteLength;
  }

  /** Empties the table, keeping its memory. */
  reset({ state, keyWidth, hasOptions }: Pick<Model, 'state' | 'keyWidth' | 'hasOptions'>, bytes: number): void {
    this.keyWidth = keyWidth;
    this.hasOptions = hasOptions === true;
    this.width = state.length;
    this.stride = state.length + LINKS;
    this.size = 0;
    // A node takes its own words and at most three slots. A quarter of the budget is left for outgrown arrays, which
    // linger until they are collected.
    this.capacity = Math.min(NODE_MASK - 1, Math.floor((bytes * 0.75) / (4 * (this.stride + 3))));
    this.room = 0;
    this.mask = 0;
  }

  /** Adds a state and returns its node, or 0 if a known state is as good. The caller keeps `size` under `capacity`. */
  add(state: Int32Array): number {
    if (this.size >= this.room) this.grow();
    const { nodes, slots, mask, width, keyWidth, stride } = this;
    const hash = hashOf(state, 0, keyWidth);
    let sameKey = 0;
    let slot = hash & mask;
    // Whatever a dominated node would rule out, the new one does too, so it can take that slot.
    let vacated = -1;
    for (let entry = slots[slot]; entry !== 0; entry = slots[(slot = (slot + 1) & mask)]) {
      if ((entry ^ hash) >>> NODE_BITS !== 0) continue;
      const at = (entry & NODE_MASK) * stride;
      let differs =
        (nodes[at] ^ state[0]) | (nodes[at + 1] ^ state[1]) | (nodes[at + 2] ^ state[2]) | (nodes[at + 3] ^ state[3]);
      for (let word = 4; word < keyWidth; word++) differs |= nodes[at + word] ^ state[word];
      if (differs !== 0) continue;
      if (!this.hasOptions || surplus(state, keyWidth, nodes, at + keyWidth) === 0) return 0;
      sameKey++;
      if (surplus(nodes, at + keyWidth, state, keyWidth) !== 0) continue;
      nodes[at + width + PARENT] |= DOMINATED;
      if (vacated < 0) vacated = slot;
    }
    this.sameKey = sameKey;
    if (vacated >= 0) slot = vacated;
    const node = ++this.size;
    slots[slot] = (hash & ~NODE_MASK) | node;
    for (let word = 0, at = node * stride; word < width; word++) nodes[at + word] = state[word];
    return node;
  }

  private grow(): void {
    const { capacity, stride, keyWidth, size } = this;
    // The table grows fourfold each time. The sizes are counted down from the capacity, so that the last one equals it.
    let room = capacity;
    while (room >> 2 > Math.max(size, FIRST_SLOTS >> 2)) room >>= 2;
    const count = 2 ** Math.ceil(Math.log2(room * 1.5));
    if (this.nodes.length < (room + 1) * stride) {
      const nodes = new Int32Array((room + 1) * stride);
      nodes.set(this.nodes.subarray(0, (size + 1) * stride));
      this.nodes = nodes;
    }
    if (this.slots.length < count) this.slots = new Int32Array(count);
    else this.slots.fill(0, 0, count);
    const { nodes, slots } = this;
    const mask = count - 1;
    for (let node = 1; node <= size; node++) {
      if (nodes[node * stride + this.width + PARENT] & DOMINATED) continue;
      const hash = hashOf(nodes, node * stride, keyWidth);
      let slot = hash & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = (hash & ~NODE_MASK) | node;
    }
    this.mask = mask;
    this.room = room;
  }
}
