// Does the SolverJob on standard input on one thread, and prints a SolverRun.
import { json } from 'node:stream/consumers';
import { GAMES, dealPosition, rulesFrom, type StoredRules } from '@patience/rules';
import { solve, type Verdict } from '@patience/solver';
import { secondsUsed } from './timing.js';

interface SolverJob {
  readonly rules: StoredRules;
  readonly deals: readonly number[];
  /** The limit for each deal, in processor time, so that a busy machine decides as many deals as an idle one. */
  readonly seconds: number;
}

export interface SolverRun {
  readonly verdicts: readonly Verdict[];
  /** The whole process's processor time: its start, and the compiler's and the collector's threads, included. */
  readonly seconds: number;
}

const { rules: stored, deals, seconds } = (await json(process.stdin)) as SolverJob;
const rules = rulesFrom(stored, GAMES);

let deadline: number = 0;
const signal = {
  get aborted(): boolean {
    return secondsUsed() >= deadline;
  },
};
const verdicts = deals.map((deal) => {
  deadline = secondsUsed() + seconds;
  return solve(rules, dealPosition(rules, deal), { shorten: false, signal }).verdict;
});
console.log(JSON.stringify({ verdicts, seconds: secondsUsed() } satisfies SolverRun));
