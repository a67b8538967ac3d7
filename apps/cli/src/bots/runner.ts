// A bot's games over a list of deals.
import type { AnyRules } from '@patience/rules';
import { dealFinder, sizeOf } from '../survey/deals.js';
import type { Runner } from '../survey/survey.js';
import { BotProcess } from './bot-process.js';
import { referee, type Played } from './referee.js';

export interface Limits {
  /** In seconds. */
  readonly moveTime: number;
  readonly maxMoves: number;
}

/** How many games each process may play ahead of the one that is printed next. */
const LOOKAHEAD: number = 16;

/** Plays games one after another on one process, and on a fresh one after a fault. */
class Bot {
  private process: BotProcess | undefined;
  private started: boolean = false;
  private stopped: boolean = false;
  private lastGame: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly command: string,
    private readonly rules: AnyRules,
    private readonly limits: Limits,
  ) {}

  /** Queues a game. It has no result if the bot is stopped first. */
  play(deal: number): Promise<Played | undefined> {
    const game = this.lastGame.then(() => (this.stopped ? undefined : this.playNow(deal)));
    this.lastGame = game.catch(() => (this.stopped = true));
    return game;
  }

  async stop(manner: 'dismiss' | 'kill'): Promise<void> {
    this.stopped = true;
    await this.process?.[manner]();
  }

  private async playNow(deal: number): Promise<Played | undefined> {
    this.process ??= new BotProcess(this.command, this.limits.moveTime, !this.started);
    this.started = true;
    const played = await referee(this.process, this.rules, deal, this.limits.maxMoves);
    if (this.stopped) return undefined;
    // A bot that only ran out of moves has been told so, and is ready for the next game.
    if (played.fault && played.fault !== 'move-limit') {
      await this.process.expel();
      this.process = undefined;
    }
    return played;
  }
}

/** The deals go round the processes in turn, so that a bot with a memory plays the same way in every run. */
export function botRunner(command: string, rules: AnyRules, limits: Limits): Runner<Played> {
  return async function* (deals, jobs = 1, signal) {
    const size = sizeOf(deals);
    const dealAt = dealFinder(deals);
    const bots = Array.from({ length: Math.min(size, jobs) }, () => new Bot(command, rules, limits));
    const stop = (manner: 'dismiss' | 'kill'): Promise<unknown> => Promise.all(bots.map((bot) => bot.stop(manner)));
    signal.addEventListener('abort', () => void stop('kill'));
    const queue: [deal: number, game: Promise<Played | undefined>][] = [];
    let done = 0;
    try {
      for (let next = 0; done < size && !signal.aborted; done++) {
        for (; next < size && queue.length < LOOKAHEAD * bots.length; next++) {
          queue.push([dealAt(next), bots[next % bots.length].play(dealAt(next))]);
        }
        const [[deal, game]] = queue.splice(0, 1);
        const played = await game;
        if (!played) return;
        yield [[deal, [played]]];
      }
    } finally {
      await stop(done === size ? 'dismiss' : 'kill');
    }
  };
}
