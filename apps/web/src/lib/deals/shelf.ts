// Winnable deals, proved ahead of time so that nobody waits for the solver.
import { rulesKey } from '$lib/games/game-key.js';
import { ask } from '$lib/solver/client.js';
import { readLocal, writeLocal } from '$lib/storage/local.js';
import type { Rules } from '@patience/rules';
import { GRADES, type Grade, type GradedDeal } from '@patience/solver';
import * as v from 'valibot';
import starters from './starters.json';

const PER_GRADE: number = 2;
const PROOFS: number = 8;
const SEARCHES: number = 3;
/** Numbers of up to six digits are easy to pass on. */
const HIGHEST_DEAL: number = 999_999;
const SEARCH_MILLISECONDS: number = 3000;

/**
 * For a first visit to a main game, and for a player who deals faster than the worker proves. `pnpm starters` writes
 * them.
 */
const STARTERS: Readonly<Partial<Record<string, Record<Grade, number[]>>>> = starters;

export const GRADED_DEAL: v.GenericSchema<GradedDeal> = v.object({ deal: v.number(), grade: v.picklist(GRADES) });

const shelfOf = (rules: Rules): GradedDeal[] => readLocal(`deals.${rulesKey(rules)}`, v.array(GRADED_DEAL)) ?? [];
const shelve = (rules: Rules, deals: GradedDeal[]): void => void writeLocal(`deals.${rulesKey(rules)}`, deals);
const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(Math.random() * items.length)];

export function anyDeal(): number {
  return 1 + Math.floor(Math.random() * HIGHEST_DEAL);
}

/** Asks the worker for deals, and shelves those whose grade is in short supply. Says whether it found any. */
async function stock(rules: Rules, wanted: Grade | 'any', signal: AbortSignal): Promise<boolean> {
  const found = await ask('searchDeals', [rules, anyDeal(), wanted, SEARCH_MILLISECONDS], { signal });
  shelve(rules, [...shelfOf(rules), ...found.filter(({ grade }) => isShort(rules, grade))]);
  return found.length > 0;
}

function isShort(rules: Rules, grade: Grade): boolean {
  return shelfOf(rules).filter((ready) => ready.grade === grade).length < PER_GRADE;
}

/**
 * A winnable deal, of the wanted grade or else the nearest, or `undefined` if the solver finds none in a few seconds.
 * It comes at once under rules that have starters.
 */
export async function takeDeal(
  rules: Rules,
  wanted: Grade | 'any',
  signal: AbortSignal,
): Promise<GradedDeal | undefined> {
  const spare = STARTERS[rulesKey(rules)];
  const ready = shelfOf(rules).some(({ grade }) => wanted === 'any' || grade === wanted);
  // If the worker cannot start, there is still a game to be had.
  if (!spare && !ready) await stock(rules, wanted, signal).catch(() => signal.throwIfAborted());

  const shelf = shelfOf(rules);
  const offered = GRADES.filter((grade) => spare?.[grade].length || shelf.some((deal) => deal.grade === grade));
  if (offered.length === 0) return undefined;
  const aim = GRADES.indexOf(wanted === 'any' ? pick(offered) : wanted);
  const [grade] = offered.sort((a, b) => Math.abs(GRADES.indexOf(a) - aim) - Math.abs(GRADES.indexOf(b) - aim));
  const index = shelf.findIndex((deal) => deal.grade === grade);
  if (index < 0) return spare && { deal: pick(spare[grade]), grade };
  shelve(rules, shelf.toSpliced(index, 1));
  return shelf[index];
}

/** Proves deals until the shelf holds a few of each grade, or enough work has been done for now. */
export async function restock(rules: Rules, wanted: Grade | 'any', signal: AbortSignal): Promise<void> {
  for (let proved = 0; proved < PROOFS && GRADES.some((grade) => isShort(rules, grade)); proved++) {
    if (!(await stock(rules, 'any', signal))) return;
  }
  // The player's grade may be too rare to turn up by itself.
  for (let tries = 0; wanted !== 'any' && tries < SEARCHES && isShort(rules, wanted); tries++) {
    await stock(rules, wanted, signal);
  }
}
