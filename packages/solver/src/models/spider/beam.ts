import { EMPTY, RANK, UNKNOWN, doubled, mix, type Columns } from './columns.js';
import { COLUMNS, DEAL, NO_MOVE, mayDeal, moveOf } from './tableau.js';

/** A node is its ten columns and then these words. Its number is the place of its first word. */
const COST: number = 10;
const PARENT: number = 11;
const MOVE: number = 12;
const HASH: number = 13;
const KIND: number = 14;
const STRIDE: number = 15;

/** The words of a move that waits to be chosen. `NEXT` links those of one cost. */
const NEXT: number = 0;
const NODE: number = 1;
const OFFERED: number = 2;
const OFFER: number = 3;

/** Offers are sorted by how far their cost is from that of the first, up to half of this either way. */
const BUCKETS: number = 2048;

/** Room is made at first for this many levels. */
const LEVELS: number = 16;

/** How much of a level one search keeps, and when it stops. */
export interface Breadth {
  readonly width: number;
  /** The most positions of one kind, so that rearrangements of the best one do not crowd out the rest. */
  readonly perKind: number;
  /** How many levels in a row may pass without a new lowest cost. */
  readonly patience: number;
}

const powerOfTwo = (least: number): number => 1 << (32 - Math.clz32(least));

/**
 * A beam search of the moves within one row of the stock. Each level keeps the cheapest new positions that are one move
 * on from the last level. It drops positions, skips unlikely moves and trusts hashes, so it proves no loss.
 */
export class Beam {
  /** Nodes are numbered below this. Setting it back forgets the newer ones. */
  end: number = 0;
  /** How many nodes have been made, forgotten ones included. */
  made: number = 0;
  /** The node with no cards left on the table, or -1. */
  cleared: number = -1;
  /** The lowest cost since `start`. */
  lowest: number = 0;
  private nodes: Int32Array;
  private level: number = 0;
  private idle: number = 0;

  /** The hashes of the positions met. A new `salt` empties it, and a clash only lets a position be met twice. */
  private readonly seen: Int32Array;
  private salt: number = 0;
  /** How many positions of each kind the level has, by a hash of the kind. */
  private readonly kindCounts: Int32Array;

  private offers: Int32Array = new Int32Array(OFFER << 8);
  private offersEnd: number = OFFER;
  /** The first offer of each cost. */
  private readonly buckets: Int32Array = new Int32Array(BUCKETS);
  private cheapest: number = BUCKETS;
  private firstCost: number = 0;
  private dearest: number = 0;
  /** For each rank, a bit for each column that ends in it. Rank 0 is the spaces. */
  private readonly endingIn: Int32Array = new Int32Array(RANK + 1);

  /** `width` is that of the widest search to come. */
  constructor(
    readonly columns: Columns,
    width: number,
  ) {
    this.nodes = new Int32Array(width * LEVELS * STRIDE);
    this.seen = new Int32Array(powerOfTwo(width * 64));
    this.kindCounts = new Int32Array(powerOfTwo(width * 8));
  }

  get bytes(): number {
    return this.nodes.byteLength + this.offers.byteLength + this.seen.byteLength + this.columns.bytes;
  }

  costOf(node: number): number {
    return this.nodes[node + COST];
  }

  /** The moves from the first node to this one, without any that come back to a position. */
  lineTo(last: number): number[] {
    const { nodes } = this;
    const path: number[] = [];
    for (let node = last; node >= 0; node = nodes[node + PARENT]) path.push(node);
    const isSame = (one: number, other: number): boolean =>
      nodes[one + HASH] === nodes[other + HASH] &&
      nodes.subarray(one, one + COLUMNS).every((column, pile) => column === nodes[other + pile]);
    const moves: number[] = [];
    for (let at = 0; ; at++) {
      at = path.findLastIndex((node) => isSame(node, path[at]));
      if (at === path.length - 1) return moves.reverse();
      moves.push(nodes[path[at] + MOVE]);
    }
  }

  /** The column in which an unknown card has turned up, or -1. */
  unknownIn(node: number): number {
    for (let pile = 0; pile < COLUMNS; pile++) if (this.columns.top(this.nodes[node + pile]) === UNKNOWN) return pile;
    return -1;
  }

  /** The first node, on the way to this one, in which an unknown card has turned up. */
  firstTurnUp(node: number): number {
    while (this.unknownIn(this.nodes[node + PARENT]) >= 0) node = this.nodes[node + PARENT];
    return node;
  }

  mayDeal(node: number): boolean {
    return mayDeal(this.columns, this.nodes, node);
  }

  addRoot(tableau: Int32Array): void {
    const node = this.add(-1, NO_MOVE);
    for (let pile = 0; pile < COLUMNS; pile++) this.set(node, pile, tableau[pile]);
  }

  /** Adds the position in which the unknown card that has turned up is this one. */
  addTurnedUp(parent: number, card: number): void {
    const pile = this.unknownIn(parent);
    this.set(this.add(parent, NO_MOVE), pile, this.columns.turnedUp(this.nodes[parent + pile], card));
  }

  addDealt(parent: number, row: readonly number[]): void {
    const node = this.add(parent, DEAL);
    for (let pile = 0; pile < COLUMNS; pile++)
      this.set(node, pile, this.columns.put(this.nodes[node + pile], row[pile], 1));
  }

  /** What a node would cost after a row was dealt. */
  costDealt(node: number, row: readonly number[]): number {
    let cost = this.costOf(node);
    for (let pile = 0; pile < COLUMNS; pile++) {
      const column = this.nodes[node + pile];
      cost += this.columns.costWith(column, row[pile], 1) - this.columns.cost(column);
    }
    return cost;
  }

  /** Starts a search from the nodes from `first` on. */
  start(first: number): void {
    this.level = first;
    this.idle = 0;
    this.cleared = -1;
    this.lowest = this.costOf(first);
    this.salt++;
    for (let node = first; node < this.end; node += STRIDE) {
      this.isNew(this.nodes[node + HASH]);
      this.lowest = Math.min(this.lowest, this.costOf(node));
    }
  }

  /** Searches from the nodes from `first` on, without a pause. */
  search(first: number, breadth: Breadth): void {
    this.start(first);
    while (this.step(breadth));
  }

  /** Adds a level, and says whether the search should go on. */
  step(breadth: Breadth, onlyToSpaces: boolean = false): boolean {
    const { level, end, lowest } = this;
    for (let node = level; node < end; node += STRIDE) this.offerMoves(node, onlyToSpaces);
    this.level = end;
    this.choose(breadth);
    this.idle = this.lowest < lowest || onlyToSpaces ? 0 : this.idle + 1;
    return this.end > end && this.idle < breadth.patience;
  }

  /** Fills the spaces of the best nodes from `first` on, which a search for low costs would rather keep. */
  fillSpaces(first: number, breadth: Breadth): void {
    const { end } = this;
    this.keepBest(first, breadth, (node) => (this.mayDeal(node) ? -1 : this.costOf(node)));
    this.start(end);
    for (let spaces = COLUMNS; spaces > 0 && this.step(breadth, true);) spaces--;
  }

  /** Copies the nodes from `first` on to which `rate` gives the lowest costs, best first. It gives -1 to refuse one. */
  keepBest(first: number, breadth: Omit<Breadth, 'patience'>, rate: (node: number) => number): number[] {
    const { end } = this;
    for (let node = first; node < end; node += STRIDE) {
      const cost = rate(node);
      if (cost >= 0) this.offer(node, NO_MOVE, cost);
    }
    this.salt++;
    this.choose(breadth);
    return Array.from({ length: (this.end - end) / STRIDE }, (_, at) => end + at * STRIDE);
  }

  private offerMoves(node: number, onlyToSpaces: boolean): void {
    const { nodes, columns, endingIn } = this;
    for (let rank = 0; rank <= RANK; rank++) endingIn[rank] = 0;
    for (let pile = 0; pile < COLUMNS; pile++) endingIn[columns.top(nodes[node + pile]) & RANK] |= 1 << pile;
    const space = endingIn[0] & -endingIn[0];
    if (onlyToSpaces && (space === 0 || this.mayDeal(node))) return;
    const cost = nodes[node + COST] + columns.weights.move;
    for (let from = 0; from < COLUMNS; from++) {
      const source = nodes[node + from];
      const top = columns.top(source);
      if (source === EMPTY || top === UNKNOWN) continue;
      const run = columns.run(source);
      for (let count = run; count > 0; count--) {
        const isWhole = count === run;
        let targets = onlyToSpaces ? 0 : endingIn[(top & RANK) + count];
        if (isWhole ? !columns.isOneRun(source) : onlyToSpaces) targets |= space;
        for (; targets !== 0; targets &= targets - 1) {
          const to = 31 - Math.clz32(targets & -targets);
          const target = nodes[node + to];
          // A run is split only to make a longer one, or to fill a space for a deal.
          if (!isWhole && !onlyToSpaces && (columns.top(target) !== top + count || columns.run(target) + count <= run))
            continue;
          const after = columns.cost(columns.take(source, count)) + columns.costWith(target, top, count);
          this.offer(node, moveOf(from, to, count), cost + after - columns.cost(source) - columns.cost(target));
        }
      }
    }
  }

  private offer(node: number, move: number, cost: number): void {
    const at = this.offersEnd;
    if (at === this.offers.length) this.offers = doubled(this.offers);
    if (at === OFFER) this.firstCost = cost;
    const bucket = Math.max(0, Math.min(cost - this.firstCost + BUCKETS / 2, BUCKETS - 1));
    this.offers[at + NEXT] = this.buckets[bucket];
    this.offers[at + NODE] = node;
    this.offers[at + OFFERED] = move;
    this.buckets[bucket] = at;
    this.offersEnd += OFFER;
    if (bucket < this.cheapest) this.cheapest = bucket;
    if (bucket > this.dearest) this.dearest = bucket;
  }

  /** Makes nodes of the cheapest offers, and drops the rest. */
  private choose({ width, perKind }: Omit<Breadth, 'patience'>): void {
    const { offers, buckets, dearest } = this;
    const kinds = Math.min(this.kindCounts.length, powerOfTwo(width * 8));
    const limit = this.end + width * STRIDE;
    this.kindCounts.fill(0, 0, kinds);
    for (let cost = this.cheapest; cost <= dearest && this.end < limit; cost++) {
      for (let at = buckets[cost]; at !== 0 && this.end < limit; at = offers[at + NEXT]) {
        this.accept(offers[at + NODE], offers[at + OFFERED], perKind, kinds);
      }
    }
    buckets.fill(0, this.cheapest, dearest + 1);
    this.offersEnd = OFFER;
    this.cheapest = BUCKETS;
    this.dearest = 0;
  }

  /** Makes a move, unless its position has been met or its kind has had its share. */
  private accept(parent: number, move: number, perKind: number, kinds: number): void {
    const { nodes, columns, kindCounts } = this;
    const from = move & 15;
    const to = (move >> 4) & 15;
    const count = move >> 8;
    const source = nodes[parent + from];
    const target = nodes[parent + to];
    const left = count === 0 ? source : columns.take(source, count);
    const built = count === 0 ? target : columns.put(target, columns.top(source), count);
    const kind =
      nodes[parent + KIND] + columns.kind(left) + columns.kind(built) - columns.kind(source) - columns.kind(target);
    const slot = kind & (kinds - 1);
    if (kindCounts[slot] >= perKind) return;
    if (!this.isNew((nodes[parent + HASH] + mix(left) + mix(built) - mix(source) - mix(target)) | 0)) return;
    kindCounts[slot]++;
    const node = this.add(parent, move);
    this.set(node, from, left);
    this.set(node, to, built);
    this.lowest = Math.min(this.lowest, this.costOf(node));
    if (built === EMPTY && this.nodes.subarray(node, node + COLUMNS).every((column) => column === EMPTY))
      this.cleared = node;
  }

  private isNew(hash: number): boolean {
    const slot = hash & (this.seen.length - 1);
    const mark = hash ^ mix(this.salt);
    if (this.seen[slot] === mark) return false;
    this.seen[slot] = mark;
    return true;
  }

  private add(parent: number, move: number): number {
    if (this.end === this.nodes.length) this.nodes = doubled(this.nodes);
    const { nodes, end: node } = this;
    for (let word = 0; word < STRIDE; word++) nodes[node + word] = parent < 0 ? 0 : nodes[parent + word];
    nodes[node + PARENT] = parent;
    nodes[node + MOVE] = move;
    if (move !== NO_MOVE) nodes[node + COST] += this.columns.weights.move;
    this.end += STRIDE;
    this.made++;
    return node;
  }

  /** The hash is a sum, so positions that differ only in the order of their columns count as one. */
  private set(node: number, pile: number, column: number): void {
    const { nodes, columns } = this;
    const old = nodes[node + pile];
    nodes[node + pile] = column;
    nodes[node + COST] += columns.cost(column) - columns.cost(old);
    nodes[node + HASH] += mix(column) - mix(old);
    nodes[node + KIND] += columns.kind(column) - columns.kind(old);
  }
}
