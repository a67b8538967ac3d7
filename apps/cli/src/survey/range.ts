import { InvalidArgumentError, type Command } from 'commander';
import { dealNumber, wholeNumber, type RuleOptions } from '../options.js';

/** The deals from `first` to `last`, both included. It is empty when `last` is lower. */
export interface Range {
  readonly first: number;
  readonly last: number;
}

export interface SurveyOptions extends RuleOptions {
  readonly deals?: Range;
  readonly shard?: readonly [number, number];
  readonly jobs?: number;
}

const MAX_JOBS: number = 1024;

export function sizeOf({ first, last }: Range): number {
  return last - first + 1;
}

export function formatRange({ first, last }: Range): string {
  return `${first}..${last}`;
}

function parseRange(text: string): Range {
  const ends = text.split(/\.{2,3}|…|(?<=\d)\p{Dash}/u);
  if (ends.length > 2 || ends.includes('')) throw new InvalidArgumentError('Write a range like 1..1000.');
  const [first, last = first] = ends.map(dealNumber);
  if (last < first) throw new InvalidArgumentError(`A range runs upward, as in ${last}..${first}.`);
  return { first, last };
}

function parseShard(text: string): [number, number] {
  const [part, parts] = (/^(\d{1,6})\/(\d{1,6})$/.exec(text) ?? []).slice(1).map(Number);
  if (part >= 1 && part <= parts) return [part, parts];
  throw new InvalidArgumentError('Write 3/8 for the third of eight parts; they count from 1.');
}

/** The part of a range that `--shard` picks. The parts, in order, make up the whole range. */
export function shardOf(range: Range, [part, parts]: readonly [number, number] = [1, 1]): Range {
  const startOf = (index: number): number => range.first + Math.floor((sizeOf(range) * index) / parts);
  return { first: startOf(part - 1), last: startOf(part) - 1 };
}

export function addSurveyOptions(command: Command): Command {
  return command
    .option('--deals <a..b>', 'a range of deals, both ends included', parseRange)
    .option('--shard <k/n>', 'take only the kth of n equal parts of the range', parseShard)
    .option('--jobs <n>', 'threads to use (default: one for each core)', wholeNumber(1, MAX_JOBS));
}
