import type { Work } from '../work.js';

/** By default a candidate drops out once it trails the leader by this many standard errors. */
const ERRORS: number = 2.5;
/** That is checked after this many shuffles, and whenever their number has doubled. */
const FIRST_CHECK: number = 16;

/** How far one candidate has trailed another in each shuffle so far. */
export type Lags = readonly number[];

export const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** Whether the mean lag is more than this many standard errors above 0. */
export function isClear(lags: Lags, errors: number): boolean {
  return sumOf(lags) > errors * Math.sqrt(sumOf(lags.map((lag) => lag * lag)));
}

interface Race<Candidate> {
  /** Makes a shuffle of the unseen cards, counted from 1, and gives a score for a candidate in it. The highest is best. */
  shuffle(round: number): (candidate: Candidate) => number;
  /** Whether to stop, after this many scores. */
  isEnough(scores: number): boolean;
  /** Whether to look, after this round, for candidates that trail the leader so far that they drop out. */
  checksAt?(round: number): boolean;
  dropsOut?(lags: Lags): boolean;
}

/** Finds the candidate with the best mean score, over the same shuffles for all. The first wins a tie. */
export function* racing<Candidate>(candidates: readonly Candidate[], race: Race<Candidate>): Work<Candidate> {
  let field = candidates.map((candidate) => ({ candidate, scores: [] as number[], total: 0 }));
  let [leader] = field;
  for (let round = 1, count = 0; field.length > 1 && !race.isEnough(count); round++, count += field.length) {
    const score = race.shuffle(round);
    for (const runner of field) runner.total += runner.scores[round - 1] = score(runner.candidate);
    leader = field.reduce((best, runner) => (runner.total > best.total ? runner : best));
    if (race.checksAt?.(round) ?? (round >= FIRST_CHECK && (round & (round - 1)) === 0)) {
      field = field.filter((runner) => {
        const lags = runner.scores.map((each, at) => leader.scores[at] - each);
        return runner === leader || !(race.dropsOut?.(lags) ?? isClear(lags, ERRORS));
      });
    }
    yield;
  }
  return leader.candidate;
}
