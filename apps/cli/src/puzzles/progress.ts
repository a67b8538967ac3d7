// The player's results, in a text file beside the stored games. It only grows, so two terminals lose nothing.
import type { Rules } from '@patience/rules';
import { RESULTS, betterResult, resultAfter, type Result } from '@patience/solver/puzzles';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, failureOf } from '../failure.js';
import { storeFolder } from '../play/stored-games.js';
import { remark } from '../terminal/streams.js';

const progressFile = (): string => join(storeFolder(), 'puzzles.txt');

const LINE: RegExp = new RegExp(String.raw`^([a-z-]+)\s+(\d+)\s+(${RESULTS.join('|')})$`);

/** The best result of each of a game's puzzles, by its number. Anything else in the file is passed over. */
export function resultsOf({ name }: Rules): Map<number, Result> {
  const results = new Map<number, Result>();
  const text = existsSync(progressFile()) ? readFileSync(progressFile(), 'utf8') : '';
  for (const line of text.toLowerCase().split(/[\r\n]/)) {
    const [, game, number, result] = LINE.exec(line.trim()) ?? [];
    if (game === name) results.set(Number(number), betterResult(results.get(Number(number)), result as Result));
  }
  return results;
}

/** A folder that cannot be written is remarked on, and does not stop the puzzle. */
export function recordTry(rules: Rules, number: number, right: boolean): void {
  try {
    const before = resultsOf(rules).get(number);
    const result = resultAfter(before, right);
    if (result === before) return;
    mkdirSync(storeFolder(), { recursive: true });
    // An editor may have dropped the last line's end.
    const ended = !existsSync(progressFile()) || readFileSync(progressFile(), 'utf8').endsWith('\n');
    appendFileSync(progressFile(), `${ended ? '' : '\n'}${rules.name} ${number} ${result}\n`);
  } catch (error) {
    remark(`${describe(failureOf(error, progressFile()))}; the result was not kept`);
  }
}
