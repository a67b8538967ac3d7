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

/** The deals go round the processes in turn, so that a bot with a memory plays the same way in every run. */
export function botRunner(command: string, rules: AnyRules, { moveTime, maxMoves }: Limits): Runner<Played> {
  return async function* (deals, jobs = 1, signal) {
    const [size, dealAt] = [sizeOf(deals), dealFinder(deals)];
    const bots = Array.from({ length: Math.min(size, jobs) }, () => new BotProcess(command, moveTime, true));
    let stopped = false;
    const stop = (manner: 'dismiss' | 'kill'): Promise<unknown> => {
      stopped = true;
      return Promise.all(bots.map((bot) => bot[manner]()));
    };
    signal.addEventListener('abort', () => void stop('kill'));

    /** A game has no result if the bots are stopped first. */
    async function play(seat: number, deal: number): Promise<Played | undefined> {
      if (stopped) return undefined;
      if (bots[seat].isStopped) bots[seat] = new BotProcess(command, moveTime, false);
      const played = await referee(bots[seat], rules, deal, maxMoves);
      return stopped ? undefined : played;
    }

    const queue: Promise<Played | undefined>[] = [];
    try {
      for (let next = 0; next < size || queue.length > 0;) {
        for (; next < size && queue.length < LOOKAHEAD * bots.length; next++) {
          const [seat, deal] = [next % bots.length, dealAt(next)];
          queue.push(Promise.resolve(queue.at(-bots.length)).then(() => play(seat, deal)));
          // A failure is reported when its game's turn comes.
          queue.at(-1)?.catch(() => undefined);
        }
        const played = await queue.shift();
        if (!played) return;
        yield played;
      }
    } finally {
      await stop(stopped || queue.length > 0 ? 'kill' : 'dismiss');
    }
  };
}
