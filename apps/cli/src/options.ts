// Options that several commands share.
import { PatienceError, parseDealNumber } from '@patience/rules';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { Failure } from './failure.js';
import { sentence } from './terminal/words.js';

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

export const GAME_HELP: string = 'pas-seul, klondike, spider or another from patience games; leave it out with --rules';
export const FILE_HELP: string = 'a record, log, link, board or solution; - is standard input';
export const OPTIONAL_FILE_HELP: string = `${FILE_HELP} (default: the last game played)`;

/** A line with a pipe is written out in full; any other is what follows the command's name. */
export function examples(...lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line.includes('|') ? '' : 'patience '}${line}`).join('\n')}`;
}

export function dealNumber(text: string): number {
  try {
    return parseDealNumber(text);
  } catch (error) {
    throw error instanceof PatienceError ? new InvalidArgumentError(sentence(error.message)) : error;
  }
}

/** Commands that start from a deal take its number after the game, or as `--deal`. */
export function withDeal<Options extends { readonly deal?: number }>(options: Options, deal?: number): Options {
  if (deal === undefined) return options;
  if (options.deal !== undefined) throw new Failure("give the deal's number once");
  return { ...options, deal };
}

/** The arguments `[game] [n]`, where the game may be left out. */
export function gameAndDeal(first?: string, second?: string): [name: string | undefined, deal: number | undefined] {
  const [name, number] =
    second === undefined && /^#?(?:ms)?[\d,]+$/i.test(first ?? '') ? [undefined, first] : [first, second];
  return [name, number === undefined ? undefined : parseDealNumber(number)];
}

export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const bounds = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `from ${least} to ${most}`;
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number, ${bounds}.`);
  };
}

/** Gathers the values of an option that may be repeated. */
export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function addRuleOptions(command: Command): Command {
  return command
    .option('--rule <name=value>', 'set a house rule; may be repeated', repeated)
    .option('--rules <file>', 'use the game that a JSON file defines, or that a .js module exports')
    .option('--json', 'print one JSON object a line');
}

export function nthOption(): Option {
  return new Option('--nth <n>', 'take only this game from a file of several').argParser(wholeNumber(1));
}

export function addFileOptions(
  command: Command,
  dealHelp: string = 'the deal; a file that names another is refused',
): Command {
  return addRuleOptions(
    command
      .option('--game <game>', 'the game; a file that names another is refused')
      .option('--deal <n>', dealHelp, dealNumber)
      .addOption(nthOption()),
  );
}
