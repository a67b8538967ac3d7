// The deal of a game that was started without a number.
import { MAX_DEAL, PatienceError, hidesCards, parseDealNumber, type Rules } from '@patience/rules';
import { findDeal, findingDeal, type Grade } from '@patience/solver';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import manifest from '../../package.json' with { type: 'json' };
import { digestOf } from './digest.js';
import { storeFolder } from './stored-games.js';

export interface DealChoice {
  readonly anyDeal?: boolean;
  /** Whether a win with every card known is enough. */
  readonly winnable?: boolean;
  readonly grade?: Grade;
}

const randomDeal = (): number => 1 + Math.floor(Math.random() * MAX_DEAL);

const mustBeFair = (rules: Rules, { anyDeal, winnable }: DealChoice): boolean =>
  hidesCards(rules) && !anyDeal && !winnable;

/** A fair deal takes a second or so to find. So one is found while a game is played, and kept in a file for the next. */
export class NextDeal {
  private readonly file: string;
  private state: 'idle' | 'searching' | 'stopped';

  constructor(
    private readonly rules: Rules,
    private readonly choice: DealChoice,
  ) {
    // Another version's hints may not win the same deals.
    const key = digestOf([JSON.stringify([manifest.version, Object.entries(rules).sort(), choice.grade])]);
    this.file = join(storeFolder(), 'next-deals', key.slice(0, 16));
    this.state = mustBeFair(rules, choice) ? 'idle' : 'stopped';
  }

  /** The deal that is ready, if one is. Of two processes that ask at once, only one gets it. */
  take(): number | undefined {
    try {
      const text = readFileSync(this.file, 'utf8');
      rmSync(this.file);
      return parseDealNumber(text);
    } catch {
      return undefined;
    }
  }

  /** Finds one unless one is ready, in steps short enough that typing is not held up. */
  async prepare(): Promise<void> {
    if (this.state !== 'idle' || existsSync(this.file)) return;
    this.state = 'searching';
    const search = findingDeal(this.rules, randomDeal(), this.choice.grade, { fair: true });
    for (await setImmediate(); this.state === 'searching'; await setImmediate()) {
      const { done, value } = search.next();
      if (done) this.state = value && this.keep(value.deal) ? 'idle' : 'stopped';
    }
  }

  stop(): void {
    this.state = 'stopped';
  }

  /** A disk that refuses costs only a wait for the next deal. */
  private keep(deal: number): boolean {
    const draft = `${this.file}.${process.pid}`;
    try {
      mkdirSync(dirname(this.file), { recursive: true });
      writeFileSync(draft, String(deal));
      renameSync(draft, this.file);
      return true;
    } catch {
      return false;
    }
  }
}

/** By default a fair deal: one that the hints win without peeking. Under rules where they find none, a winnable one. */
export function pickDeal(rules: Rules, choice: DealChoice): number {
  const from = randomDeal();
  if (choice.anyDeal) return from;
  const fair = mustBeFair(rules, choice)
    ? (new NextDeal(rules, choice).take() ?? findDeal(rules, from, choice.grade, { fair: true })?.deal)
    : undefined;
  const deal = fair ?? findDeal(rules, from, choice.grade)?.deal;
  if (deal !== undefined) return deal;
  throw new PatienceError('bad-deal', 'no winnable deal was found for these rules; give a number, or use --any-deal');
}
