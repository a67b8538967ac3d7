import type { CardBit } from '../../models/bitsets/card-sets.js';
import { seeded, shuffled } from '../random.js';
import type { Work } from '../../work.js';
import type { Route, VisibleState } from './visible-state.js';
import type { GreedyPlayer, Guess } from './greedy-player.js';

/** The network is least sure near the end, so that is where rollouts look furthest, at most routes, for longest. */
const LATE_CARDS: number = 17;
const EARLY: Budget = { horizon: 8, margin: 0.14, work: 3500 };
const LATE: Budget = { horizon: LATE_CARDS, margin: 0.6, work: 14_000 };

interface Budget {
  /** How many cards a rollout looks ahead. */
  readonly horizon: number;
  /** How far behind the network's favourite a route may be and still be tried, when the game is in the balance. */
  readonly margin: number;
  /** The budget then, in routes weighed. */
  readonly work: number;
}

/** A rollout scores 10% for the guess before any card, 20% for that after one, and 70% for the noisier one at its end. */
const FIRST_SHARE: number = 0.1;
const NEAR_SHARE: number = 0.2;
const CANDIDATES: number = 5;
/** After each round, a route is dropped if with this many standard errors of luck it would gain next to nothing. */
const ROUND: number = 30;
const ERRORS: number = 2;
const NEGLIGIBLE: number = 0.001;

interface Candidate extends Guess {
  /** One for each rollout so far. */
  readonly scores: number[];
  total: number;
}

function isClearlyBehind(candidate: Candidate, leader: Candidate): boolean {
  const rollouts = leader.scores.length;
  const lag = (leader.total - candidate.total) / rollouts;
  const gaps = leader.scores.map((score, at) => score - candidate.scores[at] - lag);
  return (ERRORS * Math.sqrt(gaps.reduce((sum, gap) => sum + gap * gap, 0))) / rollouts - lag < NEGLIGIBLE;
}

/** The route that fares best when the likeliest few are played on through the same shuffles of the unseen cards. */
export function* bestByRollouts(
  player: GreedyPlayer,
  guesses: readonly Guess[],
  unseen: readonly CardBit[],
): Work<Route> {
  const { horizon, margin, work } = unseen.length > LATE_CARDS ? EARLY : LATE;
  const worthOf = (state: VisibleState | undefined): number => (state ? player.chanceOf(state) : 0);
  const favourite = guesses[0].chance;
  // From 0 when the game is as good as won or lost, to 1 when it is in the balance.
  const uncertainty = 2 * Math.sqrt(favourite * (1 - favourite));
  const limit = player.work + work * uncertainty;
  const random = seeded(unseen.length);
  const firsts = shuffled(unseen, random);
  let candidates = guesses
    .filter(({ chance }, place) => place < CANDIDATES && favourite - chance <= (margin * uncertainty) / 2)
    .map((guess): Candidate => ({ ...guess, scores: [], total: 0 }));
  for (let rollout = 1; candidates.length > 1 && player.work < limit; rollout++) {
    // Each card takes its turn at coming first, which leaves less to luck.
    const first = firsts[rollout % firsts.length];
    const others = unseen.filter((card) => card !== first);
    const rest = shuffled(others, random, Math.min(horizon - 1, others.length));
    for (const candidate of candidates) {
      const near = player.choose(candidate.route.state.seeing(first));
      const far = worthOf(player.playThrough(near, rest));
      const score = FIRST_SHARE * candidate.chance + NEAR_SHARE * worthOf(near) + (1 - FIRST_SHARE - NEAR_SHARE) * far;
      candidate.scores.push(score);
      candidate.total += score;
    }
    const [leader] = candidates.sort((one, other) => other.total - one.total);
    if (rollout % ROUND > 0) continue;
    candidates = candidates.filter((other) => other === leader || !isClearlyBehind(other, leader));
    yield;
  }
  return candidates[0].route;
}
