// The board text is checked against Freecell Solver itself, where it is installed. Elsewhere this shows as skipped.
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { desk } from './cli.js';

const SOMERSET = '--stacks-num 10 --freecells-num 0 --sequence-move limited --max-iters 200000 -p -t -l as'.split(' ');

const installed = !spawnSync('fc-solve', ['--version']).error;

function fcSolve(board: string) {
  return spawnSync('fc-solve', SOMERSET, { input: board, encoding: 'utf8', maxBuffer: 2 ** 28 }).stdout;
}

test.runIf(installed).each([
  [1, 'unwinnable', 'I could not solve this game'],
  [2, 'winnable', 'This game is solveable'],
])('fc-solve reads deal %i, and agrees that it is %s', (deal, verdict, theirs) => {
  const { run } = desk();
  const board = run(`deal somerset ${deal} --format fc-solve`).stdout;
  expect(fcSolve(board)).toContain(theirs);
  expect(run('solve - --rule worry-back=off --json', board).json).toMatchObject([{ verdict }]);
});

test.runIf(installed)('the board that fc-solve prints reads back as the same deal', () => {
  const { run } = desk();
  const board = run('deal somerset 2 --format fc-solve').stdout;
  const [printed] = /^Foundations:.*\nFreecells:.*\n(:.*\n)+/m.exec(fcSolve(board))!;
  expect(run('convert - --format fc-solve', printed).stdout).toBe(board);
});
