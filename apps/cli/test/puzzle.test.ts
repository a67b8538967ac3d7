import { mkdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { desk } from './cli.js';

test.each(['pas-seul', 'somerset', 'klondike', 'freecell'])(
  'a %s puzzle is a record that solve agrees with',
  (game) => {
    const { run } = desk();
    const [{ record, answers, tempting, link }] = run(`puzzle ${game} 200 --json`).json;
    expect(link).toBe(`http://localhost:4173/puzzles/${game}/?n=200`);
    const records = [tempting, ...answers].map((move) => `${record}\n${move}\n`).join('\n');
    const verdicts = run(`solve - --game ${game} --json`, records).json.map(({ verdict }) => verdict);
    expect(verdicts).toEqual(['unwinnable', ...answers.map(() => 'winnable')]);
  },
);

test('a wrong move gets its reason, a right one solves the puzzle, and the next is then offered', () => {
  const { run, read } = desk();
  const shown = run('puzzle pas-seul');
  expect(shown.stdout).toContain('Pas Seul, puzzle 1');
  expect(shown.stdout).not.toContain('TS-2');

  const wrong = run('puzzle pas-seul 1 --try 8S-1');
  expect(wrong.status).toBe(1);
  expect(wrong.stdout).toMatch(/8S-1 loses\. \S+ can now never/);
  const right = run(['puzzle pas-seul 2 --json --try', 'qd - 5']);
  expect(right).toMatchObject({ status: 0, json: [{ tried: { move: 'QD-5', ruling: 'right', why: null } }] });
  expect(run('puzzle pas-seul 3 --answer').stdout).toMatch(
    /keep the win: 9S-3\nThe trap is TD-f\. After it, \S+ can never/,
  );

  expect(read('home/puzzles.txt')).toBe('pas-seul 1 missed\npas-seul 2 first-try\npas-seul 3 missed\n');
  expect(run('puzzle pas-seul --json').json).toMatchObject([{ puzzle: 4 }]);
});

test('a waiting move is right, and the move after it is judged', () => {
  const { run } = desk();
  expect(run('puzzle klondike 1 --json --try draw').json).toMatchObject([{ tried: { ruling: 'waiting' } }]);
  expect(run('puzzle klondike 1 --json --try draw,KD-1').json).toMatchObject([{ tried: { ruling: 'wrong' } }]);
  expect(run('puzzle klondike 1 --json --try draw,KC-1').json).toMatchObject([{ tried: { ruling: 'right' } }]);
});

test('the answer, given to --try, solves the puzzle', () => {
  const { run } = desk();
  const [{ answer }] = run('puzzle somerset 1 --answer --json').json;
  const [{ tried }] = run(['puzzle somerset 1 --json --try', answer.alternative.moves.join(' ')]).json;
  expect(tried.ruling).toBe('right');
});

test('progress is read however an editor has saved it', () => {
  const { run, write, path } = desk();
  mkdirSync(path('home'));
  write('home/puzzles.txt', '\uFEFFPas-Seul\t1  Solved\r\nmy notes\r\n\r\npas-seul 1 missed\r\nsomerset 2 solved');
  run('puzzle pas-seul 2 --try QD-5');
  const [{ results }, other] = run('puzzle --progress --json').json;
  expect([results, other.results]).toEqual([{ 1: 'solved', 2: 'first-try' }, { 2: 'solved' }]);
});

test('the move that lost a game comes back as a puzzle', () => {
  const { run, read, write } = desk({
    'lost.patience': '[Game "somerset"]\n[Deal "2"]\nTH-2 7C-7 7D-4 6C-4 5S-3',
    'open.patience': '[Game "somerset"]\n[Deal "2"]\nTH-2',
  });
  const [{ keeping }] = run('review lost.patience --json').json;
  expect(run('puzzle --mistake lost.patience --json').json).toMatchObject([{ answers: keeping, tempting: '5S-3' }]);
  expect(run('puzzle --mistake open.patience').stderr).toContain('no losing move');
  write('both', `${read('open.patience')}\n${read('lost.patience')}`);
  expect(run('puzzle --mistake both --nth 2 --json').json).toMatchObject([{ tempting: '5S-3' }]);
});

test.each([
  ['somerset 201', 'Somerset has puzzles 1 to 200'],
  ['somerset 0', '1 or more'],
  ['eight-off 1', 'Eight Off has no puzzles'],
  ['somerset 1 --try xyz', 'is not a move'],
  ['--level easy', '--level goes with a game'],
])('puzzle %s is refused', (words, cause) => {
  const { status, stderr } = desk().run(`puzzle ${words}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
