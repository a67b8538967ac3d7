// Adds up the parts of a survey that was spread over several runs.
import { defineGame, sameRules, type GameDefinition, type Rules } from '@patience/rules';
import type { Tally } from '@patience/solver';
import * as v from 'valibot';
import { Failure } from '../failure.js';
import { readText } from '../files.js';
import { formatDeals, type Range } from './deals.js';

export interface Odds extends Tally {
  readonly rules: Rules;
  readonly ranges: readonly Range[];
}

/** A part takes a few hundred characters, and thirty more for each gap between its deals. */
const MAX_PART: number = 1_000_000;

/** Only a part's own brace starts a line, even where a program such as jq has spread it over several. */
function* partsIn(text: string): Generator<string> {
  let start = 0;
  for (const { index } of text.matchAll(/^\{/gm)) yield text.slice(start, (start = index));
  yield text.slice(start);
}

function parseOdds(json: string, source: string): Odds {
  const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
  const ranges = v.array(v.object({ first: whole, last: whole }));
  try {
    const shape = v.object({ rules: v.unknown(), ranges, winnable: whole, unwinnable: whole, unknown: whole });
    const odds = v.parse(shape, JSON.parse(json), { abortEarly: true });
    return { ...odds, rules: defineGame(odds.rules as GameDefinition) };
  } catch {
    throw new Failure('this is not what `patience odds --json` printed', source);
  }
}

/** Joins ranges that meet. A deal counted twice would narrow the interval falsely, so overlaps are refused. */
export function joinRanges(ranges: readonly Range[]): Range[] {
  const joined: Range[] = [];
  for (const range of ranges.filter((each) => each.first <= each.last).sort((one, other) => one.first - other.first)) {
    const before = joined.at(-1);
    if (before && range.first <= before.last) {
      throw new Failure(`deals ${formatDeals([range])} overlap ${formatDeals([before])}`);
    }
    if (before?.last === range.first - 1) joined[joined.length - 1] = { ...before, last: range.last };
    else joined.push(range);
  }
  return joined;
}

export async function mergeOdds(files: readonly string[]): Promise<Odds> {
  const parts: Odds[] = [];
  for (const file of files) {
    const text = await readText(file);
    if (text.trim() === '') throw new Failure('this part is empty; did its run finish?', file);
    let line = 1;
    for (const json of partsIn(text)) {
      const source = `${file}:${line}:1`;
      if (json.length > MAX_PART) throw new Failure(`a part holds at most ${MAX_PART} characters`, source);
      line += json.split('\n').length - 1;
      if (json.trim() === '') continue;
      const part = parseOdds(json, source);
      if (!sameRules(part.rules, (parts[0] ?? part).rules)) throw new Failure('this part has other rules', source);
      parts.push(part);
    }
  }
  const sum = (verdict: keyof Tally): number => parts.reduce((total, part) => total + part[verdict], 0);
  const ranges = joinRanges(parts.flatMap((part) => part.ranges));
  return {
    rules: parts[0].rules,
    ranges,
    winnable: sum('winnable'),
    unwinnable: sum('unwinnable'),
    unknown: sum('unknown'),
  };
}
