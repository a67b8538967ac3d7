import type { Work } from '../../work.js';

/** A candidate drops out once it trails the leader by this many standard errors. */
const ERRORS: number = 2.5;
/** That is checked after this many shuffles, and whenever their number has doubled. */
const FIRST_CHECK: number = 16;

interface Race<Candidate> {
  /** Makes the next shuffle of the unseen cards, and gives a score for a candidate in it. The highest is best. */
  shuffle(): (candidate: Candidate) => number;
  /** Whether to stop, after this many scores. */
  isEnough(scores: number): boolean;
}

/** Finds the candidate with the best mean score, over the same shuffles for all. The first wins a tie. */
export function* racing<Candidate>(candidates: readonly Candidate[], race: Race<Candidate>): Work<Candidate> {
  let field = candidates.map((candidate) => ({ candidate, scores: [] as number[], total: 0 }));
  let [leader] = field;
  for (let round = 1, count = 0; field.length > 1 && !race.isEnough(count); round++, count += field.length) {
    const score = race.shuffle();
    for (const runner of field) runner.total += runner.scores[round - 1] = score(runner.candidate);
    leader = field.reduce((best, runner) => (runner.total > best.total ? runner : best));
    if (round >= FIRST_CHECK && (round & (round - 1)) === 0) {
      field = field.filter(({ scores, total }) => {
        const squares = scores.reduce(
          (sum, each, at) => sum + (each - leader.scores[at]) * (each - leader.scores[at]),
          0,
        );
        return leader.total - total <= ERRORS * Math.sqrt(squares);
      });
    }
    yield;
  }
  return leader.candidate;
}
