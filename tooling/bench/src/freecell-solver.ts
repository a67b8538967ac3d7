import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { layOut, somerset } from '@patience/rules';

const SOURCE: string = fileURLToPath(new URL('../freecell-solver.c', import.meta.url));
const PROGRAM: string = fileURLToPath(new URL('freecell-solver', import.meta.url));

/** Somerset without worry-back, at the preset that is fastest on it. */
const OPTIONS: readonly string[] = [
  ...['--stacks-num', '10', '--freecells-num', '0', '--sequences-are-built-by', 'alternate_color'],
  ...['--sequence-move', 'limited', '--empty-stacks-filled-by', 'any', '--max-iters', '5000000', '-l', 'as'],
];

export interface RivalRun {
  readonly won: readonly boolean[];
  readonly seconds: number;
}

/** Builds the timer, and runs it on Somerset deals in one process. */
export function runFreecellSolver(deals: readonly number[]): RivalRun {
  try {
    execFileSync('cc', ['-O2', SOURCE, '-o', PROGRAM, '-lfreecell-solver'], { stdio: 'inherit' });
  } catch {
    console.error("The benchmark needs a C compiler and Freecell Solver's library (Debian: libfreecell-solver-dev).");
    process.exit(2);
  }
  const board = (deal: number): string =>
    layOut(somerset, deal)
      .columns.map((cards) => `${cards.join(' ')}\n`)
      .join('');
  const input = deals.map((deal) => `${board(deal)}\0`).join('');
  const [won, seconds] = execFileSync(PROGRAM, OPTIONS, { input, encoding: 'utf8', maxBuffer: Infinity }).split('\n');
  return { won: [...won].map((mark) => mark === '1'), seconds: Number(seconds) };
}
