// The deal of a game that was started without a number.
import type { AnyGame } from '@patience/engine';
import { PatienceError, definitionOf, isBuilder, parseDealNumber, type AnyRules } from '@patience/rules';
import { chooseDailyDeal, chooseDeal, dealKinds, localDate, newDailyGame, randomDeal } from '@patience/session';
import type { DealKind } from '@patience/session';
import { dailyDeal, findDeal, findingDeal, type Grade } from '@patience/solver';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import manifest from '../../package.json' with { type: 'json' };
import { isCustom } from '../describe.js';
import { writeWhole } from '../output.js';
import { remark, screenOf } from '../terminal/streams.js';
import { digestOf } from './digest.js';
import { storeFolder } from './stored-games.js';

export interface DealChoice {
  readonly anyDeal?: boolean;
  /** Whether a win with every card known is enough. */
  readonly winnable?: boolean;
  readonly grade?: Grade;
}

const kindOf = ({ anyDeal, winnable }: DealChoice): DealKind => (anyDeal ? 'any' : winnable ? 'winnable' : 'fair');

/** A fair deal takes a second or so to find. So one is found while a game is played, and kept in this file for the next. */
function nextDealFile(rules: AnyRules, { grade }: DealChoice): string {
  // Another version's hints may not win the same deals.
  const key = digestOf([JSON.stringify([manifest.version, definitionOf(rules), grade])]);
  return join(storeFolder(), 'next-deals', key.slice(0, 16));
}

/** The deal that is ready, if one is. Of two processes that ask at once, only one gets it. */
function takeNextDeal(file: string): number | undefined {
  try {
    const text = readFileSync(file, 'utf8');
    rmSync(file);
    return parseDealNumber(text);
  } catch {
    return undefined;
  }
}

/** Finds the next deal unless one is ready, in steps short enough that typing is not held up. */
export async function prepareNextDeal(rules: AnyRules, choice: DealChoice, signal: AbortSignal): Promise<void> {
  const file = nextDealFile(rules, choice);
  // A player's own code may have changed by the next game.
  const lasts = isBuilder(rules) || !isCustom(rules);
  if (!lasts || kindOf(choice) !== 'fair' || !dealKinds(rules).includes('fair') || existsSync(file)) return;
  const search = findingDeal(rules, randomDeal(), choice.grade, { fair: true });
  let step: ReturnType<typeof search.next> | undefined;
  for (; !step?.done; step = search.next()) await setImmediate(undefined, { signal });
  mkdirSync(dirname(file), { recursive: true });
  if (step.value) writeWhole(file, [String(step.value.deal)]);
}

/** @throws PatienceError if a winnable deal is wanted and none is found, since a script would not heed a warning. */
export async function pickDeal(rules: AnyRules, choice: DealChoice): Promise<number> {
  const { grade, anyDeal } = choice;
  if (grade && !isBuilder(rules))
    throw new PatienceError('bad-deal', `${rules.title} has no grades; leave out --grade`);
  const { deal, kind } = await chooseDeal(rules, { kind: kindOf(choice), grade }, (sought) => {
    const fair = sought === 'fair';
    const ready = fair ? takeNextDeal(nextDealFile(rules, choice)) : undefined;
    if (ready) return { deal: ready, grade };
    // Hints take far longer over a game in code than over a builder.
    if (!isBuilder(rules) && screenOf('stderr')) remark(`Looking for a ${sought} deal; --any-deal needs no search.`);
    return findDeal(rules, randomDeal(), grade, { fair });
  });
  if (kind !== 'any' || anyDeal) return deal;
  throw new PatienceError('bad-deal', 'no winnable deal was found for these rules; give a number, or use --any-deal');
}

/** The game on a date's deal, which is the one that the web app deals. */
export async function dailyGame(rules: AnyRules, day: string | true): Promise<AnyGame> {
  const date = day === true || day.toLowerCase() === 'today' ? localDate(Date.now()) : day;
  const { deal } = await chooseDailyDeal(rules, date, dailyDeal);
  return newDailyGame(rules, deal, date);
}
