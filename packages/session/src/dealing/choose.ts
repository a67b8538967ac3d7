// Which deal a player gets when they name none. A front end supplies only the search, wherever that runs.
import { PatienceError, hidesCards, type AnyRules } from '@patience/rules';
import type { FoundDeal, Grade } from '@patience/solver';
import { checkDailyDate, dailyRules } from '../daily.js';

/** The hints have won a `fair` deal from the visible cards, and the solver a `winnable` one with every card known. */
export type DealKind = 'fair' | 'winnable' | 'any';

export interface DealChoice {
  readonly kind: DealKind;
  readonly grade?: Grade;
}

export interface ChosenDeal extends DealChoice {
  readonly deal: number;
  /** What the player should know, if this is not the deal that they chose. */
  readonly shortfall?: string;
}

/** What a search gives, now or later. */
type Found<Deal> = Deal | null | undefined | Promise<Deal | null | undefined>;

/** Numbers of up to six digits are easy to pass on. */
const HIGHEST_DEAL: number = 999_999;

export function randomDeal(): number {
  return 1 + Math.floor(Math.random() * HIGHEST_DEAL);
}

/** The kinds that differ under some rules, best first. Where no card is hidden, every winnable deal is fair. */
export function dealKinds(rules: AnyRules): readonly DealKind[] {
  return hidesCards(rules) ? ['fair', 'winnable', 'any'] : ['winnable', 'any'];
}

/**
 * A new deal, as near to a choice as the rules allow: failing a fair deal a winnable one, and failing that any.
 * @param find Looks for a deal of one kind. If it finds none of the chosen grade, it may give another.
 */
export async function chooseDeal(
  rules: AnyRules,
  choice: DealChoice,
  find: (kind: 'fair' | 'winnable') => Found<Pick<ChosenDeal, 'deal' | 'grade'>>,
): Promise<ChosenDeal> {
  if (choice.kind === 'any') return { deal: randomDeal(), kind: 'any' };
  const wantsFair = choice.kind === 'fair' && hidesCards(rules);
  const fair = wantsFair && (await find('fair'));
  const found = fair || (await find('winnable'));
  if (!found) {
    const shortfall = 'The solver found no winnable deal under these rules. This one may be impossible.';
    return { deal: randomDeal(), kind: 'any', shortfall };
  }
  const { deal, grade } = found;
  const shortfalls = [
    wantsFair && !fair && 'No fair deal is ready under these rules. This one can be won with every card known.',
    grade &&
      grade !== (choice.grade ?? grade) &&
      `No ${choice.grade} deal was found under these rules. This one is ${grade}.`,
  ];
  return {
    deal,
    grade,
    kind: fair ? 'fair' : 'winnable',
    shortfall: shortfalls.filter(Boolean).join(' ') || undefined,
  };
}

/**
 * A date's deal, which is the same in every front end.
 * @param find The solver's `dailyDeal`.
 * @throws PatienceError for a custom game, and for a date that does not exist or has not begun.
 */
export async function chooseDailyDeal<R extends AnyRules, Deal extends FoundDeal>(
  rules: R,
  date: string,
  find: (rules: R, date: string) => Found<Deal>,
): Promise<Deal> {
  checkDailyDate(date, Date.now());
  const found = await find(dailyRules(rules), date);
  if (!found) throw new PatienceError('bad-deal', 'no winnable deal was found for that day');
  return found;
}
