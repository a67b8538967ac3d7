// pnpm bench [FIRST..LAST]: this solver beside Freecell Solver. T is Freecell Solver's time on Somerset.
import { runFreecellSolver } from './freecell-solver.js';
import { runFresh } from './fresh.js';
import type { SolverRun } from './time-solver.js';

interface Work {
  readonly game: string;
  readonly houseRules: string;
  /** The share of deals to decide, and the multiple of T to do it in. */
  readonly must: readonly [number, number];
  readonly aim: readonly [number, number];
}

const WORK: readonly Work[] = [
  { game: 'somerset', houseRules: 'worry-back=off', must: [1, 1 / 3], aim: [1, 1 / 10] },
  { game: 'somerset', houseRules: '', must: [1, 1 / 2], aim: [1, 1 / 5] },
  { game: 'pas-seul', houseRules: '', must: [0.995, 5], aim: [1, 1] },
];

const [, first, last] = (/^(\d+)\.\.(\d+)$/.exec(process.argv[2] ?? '1..1000') ?? []).map(Number);
if (!(first >= 1 && last >= first)) {
  console.error('Give a range of deals, as in: pnpm bench 1..1000');
  process.exit(2);
}
const deals = Array.from({ length: last - first + 1 }, (_, index) => first + index);
const rival = runFreecellSolver(deals);
console.log(
  `Deals ${first}..${last}. Freecell Solver: T = ${rival.seconds.toFixed(2)} s, ${rival.won.filter(Boolean).length} won.`,
);

const runs = WORK.map(({ game, houseRules }) =>
  runFresh<SolverRun>('time-solver.js', JSON.stringify(deals), game, houseRules),
);
const rows = WORK.map(({ game, houseRules, must, aim }, index) => {
  const { verdicts, seconds } = runs[index];
  const decided = verdicts.filter((verdict) => verdict !== 'unknown').length;
  const meets = ([share, time]: Work['must']): string =>
    decided >= share * deals.length && seconds <= time * rival.seconds ? 'met' : 'missed';
  const won = verdicts.filter((verdict) => verdict === 'winnable').length;
  const time = { seconds: Number(seconds.toFixed(2)), 'T / time': Number((rival.seconds / seconds).toFixed(1)) };
  return [`${game} ${houseRules}`.trim(), { decided, won, ...time, must: meets(must), aim: meets(aim) }] as const;
});
console.table(Object.fromEntries(rows));

const differing = (won: boolean): number[] =>
  deals.filter((_, index) => rival.won[index] === won && runs[0].verdicts[index] === (won ? 'unwinnable' : 'winnable'));
console.log(`Wins that Freecell Solver missed: ${differing(false).join(' ') || 'none'}`);
console.log(`Wins that this solver missed: ${differing(true).join(' ') || 'none'}`);
if (differing(true).length > 0 || rows.some(([, row]) => row.must === 'missed')) process.exitCode = 1;
