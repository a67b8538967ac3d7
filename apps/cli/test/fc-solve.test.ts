// Boards and solutions are checked against Freecell Solver itself. Without it these tests are skipped, except in CI.
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { desk } from './cli.js';

const SOMERSET = '--stacks-num 10 --freecells-num 0 --sequence-move limited --max-iters 200000 -p -t -l as'.split(' ');

const skip = !process.env.CI && spawnSync('fc-solve', ['--version']).error;

function fcSolve(board: string, options = SOMERSET) {
  const { error, stdout } = spawnSync('fc-solve', options, { input: board, encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (error) throw error;
  return stdout;
}

test.skipIf(skip).each([
  [1, 'unwinnable', 'I could not solve this game'],
  [2, 'winnable', 'This game is solveable'],
])('fc-solve reads deal %i, and agrees that it is %s', (deal, verdict, theirs) => {
  const { run } = desk();
  const board = run(`deal somerset ${deal} --format fc-solve`).stdout;
  expect(fcSolve(board)).toContain(theirs);
  expect(run('solve - --rule worry-back=off --json', board).json).toMatchObject([{ verdict }]);
});

test.skipIf(skip)('the board that fc-solve prints reads back as the same deal', () => {
  const { run } = desk();
  const board = run('deal somerset 2 --format fc-solve').stdout;
  const [printed] = /^Foundations:.*\nFreecells:.*\n(:.*\n)+/m.exec(fcSolve(board))!;
  expect(run('convert - --format fc-solve', printed).stdout).toBe(board);
});

const FORMS = ['-m', '-m -sn', '-m -snx', '-sam', '-p -t -sam', '-p -c'];

test.skipIf(skip).each([
  ['somerset', 2, '--stacks-num 10 --freecells-num 0 --sequence-move limited -l as'],
  ['freecell', 24, '-g freecell'],
  ['eight-off', 1, '-g eight_off'],
  ['seahaven-towers', 2, '-g seahaven'],
  ['beleaguered-castle', 2, '-g beleaguered_castle'],
])('each form of its solution of %s deal %i wins here', (game, deal, options) => {
  const { run, write } = desk();
  const board = run(`deal ${game} ${deal} --format fc-solve`).stdout;
  FORMS.forEach((form, at) => write(`${at}.txt`, fcSolve(board, `${options} ${form}`.split(' '))));
  const { json } = run([`run --game ${game} --deal ${deal} --json`, ...FORMS.map((_, at) => `${at}.txt`)]);
  expect(json.map(({ status }) => status)).toEqual(FORMS.map(() => 'won'));
});

test.skipIf(skip)('it finishes a game from a position of ours, with cards in the cells', () => {
  const { run } = desk();
  const board = run('convert - --game freecell --deal 1 --at end --format fc-solve', '5a 5b 5c 5d 5h b2').stdout;
  expect(board).toContain('Freecells: 6C - 4H JS');
  expect(run('run - --expect won', board + fcSolve(board, ['-m', '-snx'])).status).toBe(0);
});
