// pnpm bench [ROW...] [FIRST..LAST] [--from N]: this solver beside its rivals, by whole-process processor time on one
// thread. ROW is a row's name or its start. Without a range, each row takes its usual number of deals from N on.
import { parseArgs } from 'node:util';
import { definitionOf, parseDealNumber } from '@patience/rules';
import type { Verdict } from '@patience/solver';
import { runRival } from './rivals/rival.js';
import { ROWS, type Row } from './rows.js';
import type { SolverRun } from './time-solver.js';
import { CLI, runFresh, timeProcess } from './timing.js';

const countOf = ({ verdicts }: SolverRun, verdict: Verdict): number => verdicts.filter((v) => v === verdict).length;

function runOurs({ rules, byOdds }: Row, deals: readonly number[], seconds: number): SolverRun {
  const run = runFresh<SolverRun>('time-solver.js', JSON.stringify({ rules: definitionOf(rules), deals, seconds }));
  if (!byOdds) return run;
  // The command prints only totals, so each deal's verdict comes from the library's run.
  const options = `--deals ${deals[0]}..${deals.at(-1)} --time-limit ${seconds} --jobs 1 --json`.split(' ');
  const odds = timeProcess([process.execPath, CLI, 'odds', rules.name, ...options]);
  const tally = JSON.parse(odds.output) as Record<Verdict, number>;
  if (tally.winnable !== countOf(run, 'winnable') || tally.unwinnable !== countOf(run, 'unwinnable')) {
    throw new Error('odds and the library have different totals');
  }
  return { ...run, seconds: odds.seconds };
}

/** Prints a row's figures. The process fails if a rival is missing, or contradicts a verdict. */
function runRow(row: Row, deals: readonly number[]): void {
  const { name, rules, rival, seconds = 10 } = row;
  const report = (solver: string, run: SolverRun, disproved: number = 0): void => {
    const decided = deals.length - countOf(run, 'unknown') - disproved;
    console.log(`  ${solver}: ${decided} decided, ${countOf(run, 'winnable')} won, in ${run.seconds.toFixed(2)} s`);
  };
  console.log(`${name}, deals ${deals[0]}..${deals.at(-1)}`);
  const ours = runOurs(row, deals, seconds);
  report('Patience', ours);
  if (!rival) return;
  const theirs = runRival(rival, rules, deals, seconds);
  if (!theirs) return void (process.exitCode = 1);
  const wonOnlyBy = (winner: SolverRun, loser: SolverRun): number[] =>
    deals.filter((_, at) => winner.verdicts[at] === 'winnable' && loser.verdicts[at] === 'unwinnable');
  report(rival.name, theirs, wonOnlyBy(ours, theirs).length);
  console.log(`  Patience takes ${(ours.seconds / theirs.seconds).toFixed(2)} of the rival's time`);
  const disputed = [...wonOnlyBy(theirs, ours), ...(rival.provesLosses ? wonOnlyBy(ours, theirs) : [])];
  if (disputed.length > 0) throw new Error(`the verdicts differ on deals ${disputed.join(' ')}`);
}

function rowsNamed(word: string): Row[] {
  const rows = ROWS.filter(({ name }) => name.startsWith(word));
  if (rows.length === 0) throw new Error(`there is no row "${word}" among ${ROWS.map(({ name }) => name).join(' ')}`);
  return rows;
}

const options = { from: { type: 'string', default: '1' } } as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const range = positionals.find((word) => word.includes('..'));
const names = positionals.filter((word) => word !== range);
const [first, last] = (range?.split('..') ?? [values.from]).map(parseDealNumber);
if (last < first) throw new Error('a range runs upward');

for (const row of names.length > 0 ? new Set(names.flatMap(rowsNamed)) : ROWS) {
  const length = range ? last - first + 1 : (row.size ?? 1000);
  const deals = Array.from({ length }, (_, at) => first + at);
  runRow(row, deals);
}
