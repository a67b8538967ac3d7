// One player's tabs, and the model of what they should show.
import { expect, type Locator, type Page } from '@playwright/test';
import {
  GAMES,
  builtInGame,
  houseRulesIn,
  houseRulesOf,
  sameRules,
  withHouseRules,
  type AnyRules,
} from '@patience/rules';
import { dailyRules } from '@patience/session';
import { dailyDeal } from '@patience/solver';
import { setHidden } from '../store.js';
import { doubleTap, idOf } from '../table.js';
import type { Device } from './device.js';
import { Attempt, type Model } from './model.js';

export interface Tab {
  readonly page: Page;
  hidden: boolean;
  /** The game on its table, if it is at one. */
  attempt?: Attempt;
}

/** Like `expect.poll`, without its long pauses. */
export const soon = <Value>(read: () => Value | Promise<Value>, message?: string) =>
  expect.poll(read, { message, intervals: [25, 50] });

const dailyDeals: Record<string, number> = {};

export class Player {
  /** The one in use comes first. */
  tabs: Tab[] = [];
  /** What was done, for the report of a failure. */
  readonly diary: string[] = [];

  constructor(
    readonly device: Device,
    readonly model: Model,
    readonly random: (below: number) => number,
    /** The games that this player keeps to, so that their results pile up. */
    readonly games: readonly AnyRules[],
  ) {}

  get page() {
    return this.tabs[0].page;
  }

  get attempt() {
    return this.tabs[0].attempt;
  }

  get path() {
    return new URL(this.page.url()).pathname;
  }

  pick<Item>(items: readonly Item[]) {
    return items[this.random(items.length)];
  }

  /** A game with one house rule changed, if it has any. A rule's later values, such as four suits, are slow to solve. */
  vary(rules: AnyRules) {
    const rule = this.pick(houseRulesOf(builtInGame(rules)!).filter(({ values }) => values.length <= 3));
    const value = rule?.values.find((each) => each !== rule.valueIn(rules));
    return value === undefined ? undefined : { rule, value, varied: rule.set(rules, value) };
  }

  oneIn(count: number) {
    return this.random(count) === 0;
  }

  note(words: string) {
    this.diary.push(`${this.diary.pop()}, ${words}`);
  }

  async wait(milliseconds: number) {
    this.model.pass(
      milliseconds,
      this.tabs.map(({ hidden, attempt }) => (hidden ? undefined : attempt)),
    );
    await this.device.setTime(this.model.now);
  }

  async hide(tab: Tab, hidden: boolean) {
    if (tab.hidden !== hidden) await setHidden(tab.page, (tab.hidden = hidden));
  }

  /** Presses something that must act once, however often it is tapped. */
  async press(target: Locator) {
    if (!this.oneIn(3)) return target.click();
    this.note('double tap');
    await doubleTap(target, 'mouse');
  }

  /** Opens an address in a new tab, which becomes the one in use. */
  async openTab(address: string) {
    this.tabs.unshift({ page: await this.device.context.newPage(), hidden: false });
    await this.page.goto(address);
  }

  todaysDeal(rules: AnyRules) {
    return (dailyDeals[this.#dailyKey(rules)] ??= dailyDeal(dailyRules(rules), this.model.today)!.deal);
  }

  /** Only a deal that has been asked for can be on a table, so none is worked out here. */
  isTodays({ rules, deal }: Attempt) {
    return dailyDeals[this.#dailyKey(rules)] === deal;
  }

  #dailyKey(rules: AnyRules) {
    return `${rules.name} ${houseRulesIn(dailyRules(rules))} ${this.model.today}`;
  }

  /** Waits for a page that is not a table. */
  async arriveAt(path: string) {
    await soon(() => this.path).toBe(path);
    this.tabs[0].attempt = undefined;
  }

  /** Waits for the table of a game that the model knows. */
  async resume(attempt: Attempt) {
    await soon(() => idOf(this.page), 'the game on the table').toBe(attempt.id);
    this.tabs[0].attempt = attempt;
  }

  /** Waits for a table with no move made. Unless it must be `fresh`, it may be a deal that was only looked at before. */
  async begin(rules: AnyRules, { deal, fresh = false }: { deal?: number; fresh?: boolean } = {}) {
    const isUnplayed = () => {
      const [id, known] = [idOf(this.page), this.model.find(idOf(this.page))];
      if (!id || this.path !== `/play/${rules.name}/`) return false;
      if (!known) return !this.model.deleted.has(id);
      if (fresh || !sameRules(known.rules, rules)) return false;
      return !known.begun && known.status === 'playing' && known.deal === (deal ?? known.deal);
    };
    await soon(isUnplayed, 'a new game is on the table').toBe(true);
    const [id, dealt] = [idOf(this.page), Number(new URL(this.page.url()).searchParams.get('deal'))];
    expect(dealt).toBe(deal ?? dealt);
    if (!this.model.find(id)) this.model.attempts.push(new Attempt(id, rules, dealt, this.model.now));
    this.tabs[0].attempt = this.model.find(id);
  }

  /** Waits for the table that a deal's address leads to. */
  async arriveAtDeal(rules: AnyRules, deal: number) {
    const unfinished = this.model.unfinished(rules, deal);
    await (unfinished ? this.resume(unfinished) : this.begin(rules, { deal }));
  }

  /** Waits for whatever an address out of the tab's history leads to. */
  async arriveAtAddress(address: string) {
    const { pathname, searchParams } = new URL(address);
    const usual = GAMES.find(({ name }) => pathname === `/play/${name}/`);
    if (!usual) return this.arriveAt(pathname);
    const rules = withHouseRules(usual, searchParams.get('rules') ?? '');
    expect(searchParams.get('id'), `${address} names its game`).not.toBeNull();
    const named = this.model.find(searchParams.get('id'));
    return named ? this.resume(named) : this.arriveAtDeal(rules, Number(searchParams.get('deal')));
  }
}
