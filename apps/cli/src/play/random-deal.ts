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
import { writeWhole } from '../output.js';
import { isCustom } from '../terminal/names.js';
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

/** A fair deal takes a second or so to find. So one is found while a game is played, and kept in a file for the next. */
export class NextDeal {
  private readonly file: string;
  private state: 'idle' | 'searching' | 'stopped';

  constructor(
    private readonly rules: AnyRules,
    private readonly choice: DealChoice,
  ) {
    // Another version's hints may not win the same deals.
    const key = digestOf([JSON.stringify([manifest.version, definitionOf(rules), choice.grade])]);
    this.file = join(storeFolder(), 'next-deals', key.slice(0, 16));
    // A player's own code may have changed by the next game.
    const lasts = isBuilder(rules) || !isCustom(rules);
    this.state = lasts && kindOf(choice) === 'fair' && dealKinds(rules).includes('fair') ? 'idle' : 'stopped';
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
    try {
      mkdirSync(dirname(this.file), { recursive: true });
      writeWhole(this.file, [String(deal)]);
      return true;
    } catch {
      return false;
    }
  }
}

/** @throws PatienceError if a winnable deal is wanted and none is found, since a script would not heed a warning. */
export async function pickDeal(rules: AnyRules, choice: DealChoice): Promise<number> {
  const { grade, anyDeal } = choice;
  if (grade && !isBuilder(rules))
    throw new PatienceError('bad-deal', `${rules.title} has no grades; leave out --grade`);
  const { deal, kind } = await chooseDeal(rules, { kind: kindOf(choice), grade }, (sought) => {
    const fair = sought === 'fair';
    // Hints take far longer over a game in code than over a builder.
    if (!isBuilder(rules) && screenOf('stderr')) remark(`Looking for a ${sought} deal; --any-deal needs no search.`);
    const ready = fair ? new NextDeal(rules, choice).take() : undefined;
    return ready ? { deal: ready, grade } : findDeal(rules, randomDeal(), grade, { fair });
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
