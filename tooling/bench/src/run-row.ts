// Runs one row beside its rival, and judges it.
import { definitionOf } from '@patience/rules';
import type { Verdict } from '@patience/solver';
import { MissingRival } from './rivals/rival.js';
import type { Row } from './rows.js';
import type { SolverJob, SolverRun } from './time-solver.js';
import { CLI, runFresh, timeProcess } from './timing.js';

const SECONDS_A_DEAL: number = 10;

/** The most deals that a note lists. */
const MAX_LISTED: number = 20;

export interface Outcome {
  readonly figures: Readonly<Record<string, string | number>>;
  readonly notes: readonly string[];
  /** Whether a must was missed or could not be judged, or a verdict is contradicted. */
  readonly failed: boolean;
}

const countOf = ({ verdicts }: SolverRun, verdict: Verdict): number => verdicts.filter((v) => v === verdict).length;

function runOurs(job: SolverJob, byOdds?: boolean): SolverRun {
  const run = runFresh<SolverRun>('time-solver.js', JSON.stringify({ ...job, rules: definitionOf(job.rules) }));
  if (!byOdds) return run;
  // The command prints only totals, so each deal's verdict comes from the library's run.
  const options = [
    '--deals',
    `${job.deals[0]}..${job.deals.at(-1)}`,
    '--time-limit',
    String(job.seconds),
    '--jobs',
    '1',
  ];
  const { output, seconds } = timeProcess([process.execPath, CLI, 'odds', job.rules.name, ...options, '--json']);
  const tally = JSON.parse(output) as Record<Verdict, number>;
  if (tally.winnable !== countOf(run, 'winnable') || tally.unwinnable !== countOf(run, 'unwinnable')) {
    throw new Error('odds and the library have different totals');
  }
  return { ...run, seconds };
}

/** Several rows share a yardstick, which runs once. */
const rivalRuns: Map<string, SolverRun> = new Map();

/** The rival's run, or else how to get the rival. */
function runRival({ rival, rivalRules }: Row, job: SolverJob): SolverRun | string | undefined {
  if (!rival) return undefined;
  const rules = rivalRules ?? job.rules;
  const key = JSON.stringify([rival.name, { ...job, rules: definitionOf(rules) }]);
  try {
    if (!rivalRuns.has(key)) rivalRuns.set(key, rival.run(rules, job.deals, job.seconds));
  } catch (error) {
    if (error instanceof MissingRival) return error.message;
    throw error;
  }
  return rivalRuns.get(key);
}

function listed(what: string, deals: readonly number[]): string[] {
  const more = deals.length > MAX_LISTED ? ` and ${deals.length - MAX_LISTED} more` : '';
  return deals.length > 0 ? [`${what}: ${deals.slice(0, MAX_LISTED).join(' ')}${more}`] : [];
}

export function runRow(row: Row, deals: readonly number[]): Outcome {
  const { rules, rival, rivalRules = rules, seconds = SECONDS_A_DEAL } = row;
  const job = { rules, deals, seconds };
  const found = runRival(row, job);
  const theirs = typeof found === 'string' ? undefined : found;
  const ours = runOurs(job, row.byOdds);

  const compared = rivalRules === rules ? theirs : undefined;
  const where = (our: Verdict, their?: Verdict): number[] =>
    deals.filter((_, at) => ours.verdicts[at] === our && (!their || compared?.verdicts[at] === their));
  const winsTheyMissed = where('winnable', 'unwinnable');
  const disputed = [...where('unwinnable', 'winnable'), ...(rival?.provesLosses ? winsTheyMissed : [])];
  const decided = deals.length - countOf(ours, 'unknown');
  // A loss that a win disproves decides nothing.
  const theyDecided = compared ? deals.length - countOf(compared, 'unknown') - winsTheyMissed.length : 0;

  const { share, time = Infinity } = row.must ?? {};
  const inTime = !theirs || ours.seconds <= time * theirs.seconds;
  const isMet = inTime && decided >= (share ? share * deals.length : theyDecided);
  const must = !row.must ? '' : rival && !theirs ? 'no rival' : isMet ? 'met' : 'missed';
  const rounded = (figure: number): number => Number(figure.toFixed(2));
  return {
    figures: {
      deals: deals.length,
      won: countOf(ours, 'winnable'),
      decided,
      seconds: rounded(ours.seconds),
      'rival decided': compared ? theyDecided : '',
      'rival seconds': theirs ? rounded(theirs.seconds) : '',
      'times as fast': theirs ? rounded(theirs.seconds / ours.seconds) : '',
      must,
    },
    notes: [
      ...(rival
        ? [`Rival: ${rival.name}${rivalRules === rules ? '' : `, on ${rivalRules.title}, as a yardstick`}`]
        : []),
      ...(typeof found === 'string' ? [`The rival is missing. ${found}`] : []),
      ...listed('DISAGREEMENT on deals', disputed),
      ...listed("Wins that the rival's preset missed", rival?.provesLosses ? [] : winsTheyMissed),
      ...listed('Undecided', where('unknown')),
      ...(countOf(ours, 'unwinnable') <= MAX_LISTED ? listed('Proved lost', where('unwinnable')) : []),
    ],
    failed: disputed.length > 0 || must === 'missed' || must === 'no rival',
  };
}
