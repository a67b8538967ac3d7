// Winnable and fair deals, proved ahead of time so that nobody waits for the solver.
import { rulesKey } from '$lib/games/game-key.js';
import { ask } from '$lib/solver/client.js';
import { readLocal, writeLocal } from '$lib/storage/local.js';
import { houseRulesIn, isBuilder, type AnyRules } from '@patience/rules';
import { randomDeal } from '@patience/session';
import { GRADES, type FoundDeal, type Grade } from '@patience/solver';
import * as v from 'valibot';
import starters from './starters.json';

type Kind = 'fair' | 'winnable';
type Starters = Readonly<Partial<Record<Grade | 'ungraded', readonly number[]>>>;

const PER_GRADE: number = 2;
const SEARCHES: number = 3;

/**
 * How many deals are proved at one go, and how many milliseconds a search may take in the background and while the
 * player waits. A fair deal costs a few whole games of hints.
 */
const EFFORT: Readonly<Record<Kind, { proofs: number; background: number; waiting: number }>> = {
  winnable: { proofs: 8, background: 3000, waiting: 3000 },
  fair: { proofs: 4, background: 15_000, waiting: 500 },
};

/**
 * Deals for a first visit, and for a player who deals faster than the worker proves. `pnpm starters` writes them. Those
 * under rare house rules are fetched when they are wanted; if that fails, the solver finds a deal.
 */
async function startersFor(rules: AnyRules, kind: Kind): Promise<Starters | undefined> {
  const key = rulesKey(rules);
  const find = (lists: Record<Kind, Partial<Record<string, Starters>>>): Starters | undefined =>
    lists[kind][key] ?? lists.fair[key];
  if (find(starters) || !houseRulesIn(rules)) return find(starters);
  return import('./rare-starters.json').then(
    (rare) => find(rare.default),
    () => undefined,
  );
}

export const FOUND_DEAL: v.GenericSchema<FoundDeal> = v.object({
  deal: v.number(),
  grade: v.optional(v.picklist(GRADES)),
  unproved: v.optional(v.literal(true)),
});

const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(Math.random() * items.length)];

/** The deals of one kind that are ready under some rules. They are in localStorage, which all tabs share. */
export class Shelf {
  readonly #rules: AnyRules;
  readonly #kind: Kind;
  readonly #name: string;
  /** From the easiest up. A game without grades has the one grade `undefined`. */
  readonly #grades: readonly (Grade | undefined)[];

  constructor(rules: AnyRules, kind: Kind) {
    this.#rules = rules;
    this.#kind = kind;
    this.#grades = isBuilder(rules) ? GRADES : [undefined];
    this.#name = `${kind === 'fair' ? 'fair-deals' : 'deals'}.${rulesKey(rules)}`;
  }

  /**
   * A deal of the wanted grade or else the nearest, or `undefined` if the solver finds none in time. It comes at once
   * under rules that have starters.
   */
  async take(wanted: Grade | 'any', signal: AbortSignal): Promise<FoundDeal | undefined> {
    const spare = await startersFor(this.#rules, this.#kind);
    const ready = this.#read().some(({ grade }) => wanted === 'any' || grade === wanted);
    // If the worker cannot start, there is still a game to be had.
    if (!spare && !ready) await this.#stock(wanted, 'waiting', signal).catch(() => signal.throwIfAborted());

    const shelf = this.#read();
    const spares = this.#grades.flatMap((grade) => {
      const deals = spare?.[grade ?? 'ungraded'] ?? [];
      return deals.length > 0 ? { deal: pick(deals), grade } : [];
    });
    // The starters are few, so a player who deals often would meet them again. The shelf comes first.
    const aim = wanted === 'any' ? pick(shelf.length > 0 ? shelf : spares)?.grade : wanted;
    const distance = ({ grade }: FoundDeal): number =>
      Math.abs(this.#grades.indexOf(grade) - this.#grades.indexOf(aim));
    const [nearest] = [...shelf, ...spares].sort((a, b) => distance(a) - distance(b));
    if (shelf.includes(nearest)) writeLocal(this.#name, shelf.toSpliced(shelf.indexOf(nearest), 1));
    return nearest;
  }

  /** Proves deals until the shelf holds a few of each grade, or enough work has been done for now. */
  async restock(wanted: Grade | 'any', signal: AbortSignal): Promise<void> {
    for (let left = EFFORT[this.#kind].proofs; left > 0 && this.#grades.some((grade) => this.#isShort(grade)); left--) {
      if (!(await this.#stock('any', 'background', signal))) return;
    }
    // The player's grade may be too rare to turn up by itself.
    for (let tries = 0; wanted !== 'any' && tries < SEARCHES && this.#isShort(wanted); tries++) {
      await this.#stock(wanted, 'background', signal);
    }
  }

  #read(): FoundDeal[] {
    return readLocal(this.#name, v.array(FOUND_DEAL)) ?? [];
  }

  #isShort(grade: Grade | undefined): boolean {
    return this.#read().filter((ready) => ready.grade === grade).length < PER_GRADE;
  }

  /** Asks the worker for deals, and shelves those whose grade is in short supply. Says whether it found any. */
  async #stock(wanted: Grade | 'any', when: 'background' | 'waiting', signal: AbortSignal): Promise<boolean> {
    const [milliseconds, fair] = [EFFORT[this.#kind][when], this.#kind === 'fair'];
    const found = await ask('searchDeals', [this.#rules, randomDeal(), wanted, milliseconds, fair], { signal });
    writeLocal(this.#name, [...this.#read(), ...found.filter(({ grade }) => this.#isShort(grade))]);
    return found.length > 0;
  }
}
