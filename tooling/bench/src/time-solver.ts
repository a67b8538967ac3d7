// Does the SolverJob on standard input on one thread, and prints a SolverRun.
import { json } from 'node:stream/consumers';
import { GAMES, dealPosition, rulesFrom, type AnyRules, type StoredRules } from '@patience/rules';
import { solve, type Verdict } from '@patience/solver';

export interface SolverJob<R = AnyRules> {
  readonly rules: R;
  readonly deals: readonly number[];
  /** The limit for each deal. */
  readonly seconds: number;
}

export interface SolverRun {
  readonly verdicts: readonly Verdict[];
  /** The whole process's processor time: its start, and the compiler's and the collector's threads, included. */
  readonly seconds: number;
}

const { rules: stored, deals, seconds } = (await json(process.stdin)) as SolverJob<StoredRules>;
const rules = rulesFrom(stored, GAMES);
const options = { shorten: false, milliseconds: seconds * 1000 };
const verdicts = deals.map((deal) => solve(rules, dealPosition(rules, deal), options).verdict);
const { user, system } = process.cpuUsage();
console.log(JSON.stringify({ verdicts, seconds: (user + system) / 1e6 } satisfies SolverRun));
