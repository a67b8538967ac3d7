// Readers for the values on a command line.
import { PatienceError, parseDealNumber } from '@patience/rules';
import { InvalidArgumentError } from 'commander';
import { Failure } from './failure.js';
import { sentence } from './terminal/words.js';

export function dealNumber(text: string): number {
  try {
    return parseDealNumber(text);
  } catch (error) {
    throw error instanceof PatienceError ? new InvalidArgumentError(sentence(error.message)) : error;
  }
}

/** The arguments `[game] [n]`, where the game may be left out, and the deal may be given as `--deal` instead. */
export function gameAndDeal(first?: string, second?: string, option?: number): [name?: string, deal?: number] {
  const [name, number] =
    second === undefined && /^#?(?:ms)?[\d,]+$/i.test(first ?? '') ? [undefined, first] : [first, second];
  if (number === undefined) return [name, option];
  if (option !== undefined) throw new Failure("give the deal's number once");
  return [name, parseDealNumber(number)];
}

export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const bounds = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `from ${least} to ${most}`;
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number, ${bounds}.`);
  };
}

export function seconds(most: number = Infinity): (text: string) => number {
  return (text) => {
    if (Number(text) > most) throw new InvalidArgumentError(`Give at most ${most} seconds.`);
    if (Number(text) > 0) return Number(text);
    throw new InvalidArgumentError('Give a number of seconds above 0, such as 10 or 0.5.');
  };
}

export function shard(text: string): [part: number, parts: number] {
  const [part, parts] = (/^(\d{1,6})\/(\d{1,6})$/.exec(text) ?? []).slice(1).map(Number);
  if (part >= 1 && part <= parts) return [part, parts];
  throw new InvalidArgumentError('Write 3/8 for the third of eight parts; they count from 1.');
}

/** Gathers the values of an option that may be repeated. */
export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}
