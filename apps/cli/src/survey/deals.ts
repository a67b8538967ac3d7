// Lists of deals, such as 2,9,20..22. They are held as ranges, because one may hold two billion deals.
import { InvalidArgumentError } from 'commander';
import { dealNumber } from '../arguments.js';
import { remark } from '../terminal/streams.js';

/** The deals from `first` to `last`, both included. It is empty when `last` is lower. */
export interface Range {
  readonly first: number;
  readonly last: number;
}

/** In the order in which they are played. No deal is in two of the ranges. */
export type Deals = readonly Range[];

export function sizeOf(deals: Deals): number {
  return deals.reduce((size, { first, last }) => size + last - first + 1, 0);
}

export function formatDeals(deals: Deals, separator: string = ','): string {
  return deals.map(({ first, last }) => (first === last ? first : `${first}..${last}`)).join(separator);
}

function parseRange(text: string): Range {
  const ends = text.split('..');
  if (ends.length > 2 || ends.includes('')) {
    throw new InvalidArgumentError(
      'Write a range like 1..1000, or a list like 2,9,20..22, in quotes if it has spaces.',
    );
  }
  const [first, last = first] = ends.map(dealNumber);
  if (last < first) throw new InvalidArgumentError(`A range runs upward, as in ${last}..${first}.`);
  return { first, last };
}

/** One deal or range, in which commas or spaces may mark thousands. */
const GROUPED: RegExp = /^(?:(?:^|\.\.)(?:\d+|[1-9]\d{0,2}(?:[,\s]\d{3})+)){1,2}$/;

/** A comma parts two deals, unless that makes no sense: 1..1,000 would hold deal 000, and 1..1,500 the range 1..1. */
function rangesIn(typed: string): Range[] {
  const text = typed.trim().replace(/\s*(?:\.{2,3}|…|(?<=\d\s*)\p{Dash})\s*/gu, '..');
  const padded = /\d[,\s]0\d\d\b/.test(text);
  const [, from, to] = (/(\d+)\.\.(\d+)/.exec(text) ?? []).map(Number);
  if (GROUPED.test(text) && (padded || from >= to)) return [parseRange(text)];
  if (GROUPED.test(text) && to && text.includes(','))
    remark(`--deals ${text} is a list; write thousands with no comma.`);
  if (!padded) return text.split(/\s*[,;]\s*|\s+/).map(parseRange);
  throw new InvalidArgumentError('In a list, write each number with no commas or leading zeros, as in 7,1000..2000.');
}

/** Gives each deal to the first range that holds it. */
function withoutRepeats(ranges: readonly Range[]): Deals {
  // The ranges' ends cut the deals into spans, each of which is wholly inside or outside any one range.
  const cuts = [...new Set(ranges.flatMap(({ first, last }) => [first, last + 1]))].sort((one, other) => one - other);
  const spanAt = new Map(cuts.map((cut, span) => [cut, span]));
  const taken = new Uint8Array(cuts.length);
  return ranges.flatMap(({ first, last }) => {
    const [start, end] = [first, last + 1].map((cut) => spanAt.get(cut) as number);
    const fresh: Range[] = [];
    for (let span = taken.indexOf(0, start); span < end; span = taken.indexOf(0, span)) {
      const from = cuts[span];
      while (span < end && !taken[span]) taken[span++] = 1;
      fresh.push({ first: from, last: cuts[span] - 1 });
    }
    return fresh;
  });
}

/** Reads `--deals`, which may be repeated. A deal that is named twice is taken once, where it first comes. */
export function parseDeals(text: string, earlier: Deals = []): Deals {
  return withoutRepeats([...earlier, ...rangesIn(text)]);
}

/** The deals from one index up to another, as `Array.slice` would take them. */
export function sliceOf(deals: Deals, start: number, end: number = Infinity): Deals {
  let before = 0;
  return deals.flatMap(({ first, last }) => {
    const part = { first: first + Math.max(0, start - before), last: Math.min(last, first + end - before - 1) };
    before += last - first + 1;
    return part.first <= part.last ? [part] : [];
  });
}

/** The part that `--shard` picks. The parts, in order, make up the whole list. */
export function shardOf(deals: Deals, [part, parts]: readonly [number, number] = [1, 1]): Deals {
  const startOf = (index: number): number => Math.floor((sizeOf(deals) * index) / parts);
  return sliceOf(deals, startOf(part - 1), startOf(part));
}

/** Gives the deal at each index that it is asked for. The indices must not fall. */
export function dealFinder(deals: Deals): (index: number) => number {
  let at = 0;
  let before = 0;
  return (index) => {
    while (deals[at].first + index - before > deals[at].last) before += sizeOf([deals[at++]]);
    return deals[at].first + index - before;
  };
}
