import type { AnyPosition, AnyRules } from '@patience/rules';
import type { Verdict } from '@patience/solver';

/** A position counts once its verdict is confirmed: a win by replaying it, a loss by a plain search. */
export class Tally {
  wins: number = 0;
  losses: number = 0;
  /** Positions that the solver or the plain search left undecided. */
  undecided: number = 0;
  readonly faults: { problem: string; rules: AnyRules; position: AnyPosition }[] = [];

  /** How many positions are confirmed or found at fault. */
  get total(): number {
    return this.wins + this.losses + this.faults.length;
  }

  /** Counts a position, and returns whether the solver wins it. An error from either search is a fault. */
  count(rules: AnyRules, position: AnyPosition, solver: () => Verdict, plainSearch: () => Verdict): boolean {
    try {
      const verdict = solver();
      const plain = verdict === 'unwinnable' ? plainSearch() : verdict;
      if (plain === 'winnable' && verdict === 'unwinnable') throw new Error('a winnable position is called unwinnable');
      this[({ winnable: 'wins', unwinnable: 'losses', unknown: 'undecided' } as const)[plain]]++;
      return verdict === 'winnable';
    } catch (error) {
      this.faults.push({ problem: String(error), rules, position });
      return false;
    }
  }
}
