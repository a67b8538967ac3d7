import type { CardBit } from '../../models/builders/bitsets/card-sets.js';
import { racing, sumOf, type Lags } from '../race.js';
import { seeded, shuffled } from '../random.js';
import type { Work } from '../../work.js';
import type { Route } from './visible-state.js';
import type { GreedyPlayer, Guess } from './greedy-player.js';

/**
 * How many cards a rollout looks ahead and, when the game is in the balance, how far behind the favourite a route may be
 * and how many routes may be weighed. The network is least sure near the end, so `LATE` spends more.
 */
const EARLY = { horizon: 8, margin: 0.14, work: 3500 } as const;
const LATE = { horizon: 17, margin: 0.6, work: 14_000 } as const;
/** A rollout scores 10% for the guess before any card, 20% for that after one, and 70% for the noisier one at its end. */
const FIRST_SHARE: number = 0.1;
const NEAR_SHARE: number = 0.2;
/** The most routes to try, and how many rollouts each gets in a round. */
const CANDIDATES: number = 5;
const ROUND: number = 30;
/** After each round, a route is dropped if it would barely lead even with this many standard errors added to its score. */
const ERRORS: number = 2;
const NEGLIGIBLE: number = 0.001;

function dropsOut(lags: Lags): boolean {
  const mean = sumOf(lags) / lags.length;
  return (ERRORS * Math.sqrt(sumOf(lags.map((lag) => (lag - mean) * (lag - mean))))) / lags.length - mean < NEGLIGIBLE;
}

/** The route that fares best when the likeliest few are played on through the same shuffles of the unseen cards. */
export function* bestByRollouts(
  player: GreedyPlayer,
  guesses: readonly Guess[],
  unseen: readonly CardBit[],
  effort: number = 1,
): Work<Route> {
  const { horizon, margin, work } = unseen.length > LATE.horizon ? EARLY : LATE;
  const favourite = guesses[0].chance;
  // From 0 when the game is as good as won or lost, to 1 when it is in the balance.
  const uncertainty = 2 * Math.sqrt(favourite * (1 - favourite));
  const limit = player.work + effort * work * uncertainty;
  const random = seeded(unseen.length);
  const firsts = shuffled(unseen, random);
  const candidates = guesses
    .slice(0, CANDIDATES)
    .filter(({ chance }) => favourite - chance <= (margin * uncertainty) / 2);
  const best = yield* racing(candidates, {
    shuffle(round) {
      // Each card takes its turn at coming first, which leaves less to luck.
      const first = firsts[round % firsts.length];
      const others = unseen.filter((card) => card !== first);
      const rest = shuffled(others, random, Math.min(horizon - 1, others.length));
      return ({ route: { state, charge = 0 }, chance }) => {
        const near = player.choose(state.seeing(first));
        const far = player.chanceOf(player.playThrough(near, rest));
        return (
          FIRST_SHARE * chance + NEAR_SHARE * player.chanceOf(near) + (1 - FIRST_SHARE - NEAR_SHARE) * far - charge
        );
      };
    },
    isEnough: () => player.work >= limit,
    checksAt: (round) => round % ROUND === 0,
    dropsOut,
  });
  return best.route;
}
