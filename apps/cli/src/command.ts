import type { SolveOptions } from '@patience/solver';
import { Command as BaseCommand, Option } from 'commander';
import { dealNumber, repeated, seconds, shard, wholeNumber } from './arguments.js';
import { parseDeals, type Deals } from './survey/deals.js';

export interface RuleOptions {
  readonly rule?: readonly string[];
  readonly rules?: string;
  readonly json?: boolean;
}

export interface FileOptions extends RuleOptions {
  readonly game?: string;
  readonly deal?: number;
  readonly nth?: number;
}

export interface SurveyOptions extends RuleOptions {
  readonly deals?: Deals;
  readonly shard?: readonly [number, number];
  readonly jobs?: number;
  readonly csv?: boolean;
}

export interface BudgetOptions {
  readonly timeLimit?: number;
  readonly nodes?: number;
  readonly memory?: number;
}

export function budgetOf({ timeLimit, nodes, memory }: BudgetOptions): SolveOptions {
  return { milliseconds: timeLimit && timeLimit * 1000, nodes, megabytes: memory };
}

export const GAME_HELP: string = 'pas-seul, klondike, spider or another from patience games; leave it out with --rules';
export const FILE_HELP: string = 'a record, log, link, board or solution; - is standard input';
export const OPTIONAL_FILE_HELP: string = `${FILE_HELP} (default: the last game played)`;

/** A command that can be given the options that several share. */
export class Command extends BaseCommand {
  override createCommand(name?: string): Command {
    return new Command(name);
  }

  ruleOptions(): this {
    return this.option('--rule <name=value>', 'set a house rule; may be repeated', repeated)
      .option('--rules <file>', 'use the game that a JSON file defines, or that a .js module exports')
      .option('--json', 'print one JSON object a line');
  }

  nthOption(): this {
    return this.option('--nth <n>', 'take only this game from a file of several', wholeNumber(1));
  }

  fileOptions(dealHelp: string = 'the deal; a file that names another is refused'): this {
    return this.option('--game <game>', 'the game; a file that names another is refused')
      .option('--deal <n>', dealHelp, dealNumber)
      .nthOption()
      .ruleOptions();
  }

  surveyOptions(jobsHelp: string = 'threads to use (default: one for each core)'): this {
    return this.option('--deals <list>', 'deals and ranges, as in 2,9,20..22', parseDeals)
      .option('--shard <k/n>', 'take only the kth of n equal parts of the deals', shard)
      .option('--jobs <n>', jobsHelp, wholeNumber(1, 1024))
      .exclusiveOption('--csv', 'print a table for a spreadsheet', ['json']);
  }

  budgetOptions(): this {
    return this.option('--time-limit <seconds>', 'call a deal unknown after this long', seconds())
      .option('--nodes <n>', 'call a deal unknown after this many positions; the same on every machine', wholeNumber(1))
      .option('--memory <mb>', "the most that each thread's search may use (default: 256)", wholeNumber(1, 4096));
  }

  /** An option that cannot be given together with those named. */
  exclusiveOption(flags: string, help: string, conflicts: string[]): this {
    return this.addOption(new Option(flags, help).conflicts(conflicts));
  }

  choiceOption(flags: string, help: string, choices: readonly string[], conflicts: string[] = []): this {
    return this.addOption(new Option(flags, help).choices(choices).conflicts(conflicts));
  }

  /** A line with a pipe is written out in full; any other is what follows the command's name. */
  examples(...lines: readonly string[]): this {
    const typed = lines.map((line) => `  ${line.includes('|') ? '' : 'patience '}${line}`);
    return this.addHelpText('after', `\nExamples:\n${typed.join('\n')}`);
  }
}
