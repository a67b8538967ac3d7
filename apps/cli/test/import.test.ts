import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { desk, example } from './cli.js';

const printed = (name: string) =>
  readFileSync(new URL(`../../../packages/replay/fixtures/other-programs/${name}.txt`, import.meta.url), 'utf8');

test('a board in mid-game is solved, hinted at, played on and shared, and its file is left alone', () => {
  const board = printed('late-board');
  const { run, read } = desk({ 'board.txt': board });
  const [{ verdict, moves }] = run('solve board.txt --json').json;
  expect(verdict).toBe('winnable');
  expect(run('hint board.txt --json').json[0].move).toMatch(/-f$/);
  expect(run('play board.txt --json --save won.jsonl', `save\n${moves.join('\n')}\n`).json.at(-1).status).toBe('won');
  expect(read('board.txt')).toBe(board);
  expect(run(['convert --format fc-solve', `(${run('link won.jsonl').stdout.trim()}).`]).stdout).toBe(board);
  expect(run('run won.jsonl --deal 617')).toMatchObject({ status: 2, stderr: expect.stringContaining('not deal 617') });
});

test('convert --at writes a position that the rest of the game follows from', () => {
  const { run } = desk();
  const game = example('klondike.patience');
  const board = run(['convert --at 20 --format pysol', game]).stdout;
  const [{ legal }] = run(['replay --at 20 --json', game]).json;
  expect(run('run - --json', board).json).toMatchObject([{ game: 'klondike', played: 0, legal }]);
  expect(run('run - --expect won', run(['convert --at end', game]).stdout).status).toBe(0);
  expect(run(['convert --at 1 --format standard-notation', game]).stderr).toContain('holds only moves');
});

test("a deal may have PySolFC's name, and Solvitaire's rules are named for what they are", () => {
  const { run } = desk({ 'rules.json': printed('solvitaire-rules') });
  expect(run('deal somerset ms24 --json').json).toMatchObject([{ deal: 24 }]);
  expect(run('deal 1 --rules rules.json').stderr).toContain("in Solvitaire's form");
});

test('an exported board keeps its rules, or standard error says that it cannot', () => {
  const { run } = desk({ game: '[Game "klondike"][Deal "4"][Rules "draw-count=3"]' });
  const { stdout, stderr } = run('convert game --at end --format pysol');
  expect([stderr, run('convert -', stdout).stdout]).toEqual(['', expect.stringContaining('[Rules "draw-count=3"]')]);
  expect(run('convert game --format solvitaire').stderr).toContain('cannot say that this is Klondike (draw-count=3)');
});

test('a table with unknown cards gets the same hint as with them named, and no verdict', () => {
  const { run } = desk();
  const board = run('deal klondike 9 --format pysol').stdout;
  const unknown = board.replace(/<\w\w>/g, '??').replace(/Talon:.*/, `Talon:${' ##'.repeat(24)}`);
  expect(run('hint - --json', unknown).json).toEqual(run('hint - --json', board).json);
  expect(run('solve -', unknown)).toMatchObject({ status: 2, stderr: expect.stringContaining('every card named') });
});

test('the lines of autoplay --json are reviewed', () => {
  const { run } = desk();
  const lines = run('autoplay somerset --deals 2,5 --rule worry-back=off --jobs 1 --json').stdout;
  expect(run('review - --json', lines).json).toMatchObject([2, 5].map((deal) => ({ game: 'somerset', deal })));
});
