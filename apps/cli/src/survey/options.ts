import { InvalidArgumentError, Option, type Command } from 'commander';
import { wholeNumber, type RuleOptions } from '../options.js';
import { parseDeals, type Deals } from './deals.js';

export interface SurveyOptions extends RuleOptions {
  readonly deals?: Deals;
  readonly shard?: readonly [number, number];
  readonly jobs?: number;
  readonly csv?: boolean;
}

const MAX_JOBS: number = 1024;

function parseShard(text: string): [number, number] {
  const [part, parts] = (/^(\d{1,6})\/(\d{1,6})$/.exec(text) ?? []).slice(1).map(Number);
  if (part >= 1 && part <= parts) return [part, parts];
  throw new InvalidArgumentError('Write 3/8 for the third of eight parts; they count from 1.');
}

export function addSurveyOptions(
  command: Command,
  jobsHelp: string = 'threads to use (default: one for each core)',
): Command {
  return command
    .option('--deals <list>', 'deals and ranges, as in 2,9,20..22', parseDeals)
    .option('--shard <k/n>', 'take only the kth of n equal parts of the deals', parseShard)
    .option('--jobs <n>', jobsHelp, wholeNumber(1, MAX_JOBS))
    .addOption(new Option('--csv', 'print a table for a spreadsheet').conflicts('json'));
}
