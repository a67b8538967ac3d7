// Winnable deals, proved ahead of time so that nobody waits for the solver.
import { ask } from '$lib/solver/client.js';
import { readLocal, writeLocal } from '$lib/storage/local.js';
import { houseRulesIn, type Rules } from '@patience/rules';
import { GRADES, type Grade, type GradedDeal } from '@patience/solver';
import * as v from 'valibot';
import starters from './starters.json';

const PER_GRADE: number = 2;
const PROOFS: number = 8;
/** Numbers of up to six digits are easy to pass on. */
const HIGHEST_DEAL: number = 999_999;

/** For a first visit, and for a player who deals faster than the worker proves. `pnpm starters` writes them. */
const STARTERS: Readonly<Record<string, Record<Grade, number[]>>> = starters;

export const GRADED_DEAL: v.GenericSchema<GradedDeal> = v.object({ deal: v.number(), grade: v.picklist(GRADES) });

const keyOf = (rules: Rules): string => `${rules.name} ${houseRulesIn(rules)}`.trim();
const shelfOf = (rules: Rules): GradedDeal[] => readLocal(`deals.${keyOf(rules)}`, v.array(GRADED_DEAL)) ?? [];
const shelve = (rules: Rules, deals: GradedDeal[]): void => writeLocal(`deals.${keyOf(rules)}`, deals);
const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(Math.random() * items.length)];

export function anyDeal(): number {
  return 1 + Math.floor(Math.random() * HIGHEST_DEAL);
}

/** A winnable deal, at once. Where the rules allow next to no deals of the wanted grade, it has another. */
export function takeDeal(rules: Rules, wanted: Grade | 'any'): GradedDeal {
  const spare = STARTERS[keyOf(rules)];
  const offered = GRADES.filter((grade) => spare[grade].length > 0);
  const grade = offered.find((known) => known === wanted) ?? pick(offered);
  const shelf = shelfOf(rules);
  const index = shelf.findIndex((ready) => ready.grade === grade);
  if (index < 0) return { deal: pick(spare[grade]), grade };
  shelve(rules, shelf.toSpliced(index, 1));
  return shelf[index];
}

/** Proves deals until the shelf holds a few of each grade, or enough work has been done for now. */
export async function restock(rules: Rules, signal: AbortSignal): Promise<void> {
  const short = (grade: Grade): boolean => shelfOf(rules).filter((ready) => ready.grade === grade).length < PER_GRADE;
  for (let proved = 0; proved < PROOFS && GRADES.some(short); proved++) {
    const found = await ask('findDeal', [rules, anyDeal()], { signal });
    if (found && short(found.grade)) shelve(rules, [...shelfOf(rules), found]);
  }
}
