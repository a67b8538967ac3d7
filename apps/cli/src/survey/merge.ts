// Adds up the parts of a survey that was spread over several runs.
import { gamesWith } from '@patience/replay';
import { familyNamedIn, isSameGame, quote, rulesFrom, sameRules } from '@patience/rules';
import type { AnyRules, StoredRules } from '@patience/rules';
import type { Tally, Verdict } from '@patience/solver';
import * as v from 'valibot';
import { Failure } from '../failure.js';
import { readText } from '../files.js';
import { formatDeals, type Range } from './deals.js';

export interface Odds extends Tally {
  readonly rules: AnyRules;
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

function parseOdds(json: string, source: string, games: readonly AnyRules[]): Odds {
  let reason = 'this is not what `patience odds --json` printed';
  const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
  const ranges = v.array(v.object({ first: whole, last: whole }));
  try {
    const shape = v.object({ rules: v.unknown(), ranges, winnable: whole, unwinnable: whole, unknown: whole });
    const odds = v.parse(shape, JSON.parse(json), { abortEarly: true });
    const family = familyNamedIn(odds.rules);
    if (family) reason = `this part needs the game ${quote(family)}; add --rules FILE`;
    return { ...odds, rules: rulesFrom(odds.rules as StoredRules, games) };
  } catch {
    throw new Failure(reason, source);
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

/** @param own The game of `--rules`, which every part must then be of. */
export async function mergeOdds(files: readonly string[], own?: AnyRules): Promise<Odds> {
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
      const part = parseOdds(json, source, gamesWith(own));
      const fits = sameRules(part.rules, (parts[0] ?? part).rules) && (!own || isSameGame(part.rules, own));
      if (!fits) throw new Failure('this part has other rules', source);
      parts.push(part);
    }
  }
  const sum = (verdict: Verdict): number => parts.reduce((total, part) => total + part[verdict], 0);
  const tally = { winnable: sum('winnable'), unwinnable: sum('unwinnable'), unknown: sum('unknown') };
  return { rules: parts[0].rules, ranges: joinRanges(parts.flatMap((part) => part.ranges)), ...tally };
}
