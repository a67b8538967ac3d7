// Solves the deals on standard input, one thread, and prints a SolverRun.
import { json } from 'node:stream/consumers';
import { dealPosition, gameNamed, withHouseRules } from '@patience/rules';
import { solve, type Verdict } from '@patience/solver';

export interface SolverRun {
  readonly verdicts: readonly Verdict[];
  /** Processor time, the compiler's and the collector's threads included. */
  readonly seconds: number;
}

const rules = withHouseRules(gameNamed(process.argv[2]), process.argv[3]);
const positions = ((await json(process.stdin)) as number[]).map((deal) => dealPosition(rules, deal));
const before = process.cpuUsage();
const verdicts = positions.map((position) => solve(rules, position, { shorten: false }).verdict);
const { user, system } = process.cpuUsage(before);
console.log(JSON.stringify({ verdicts, seconds: (user + system) / 1e6 } satisfies SolverRun));
