// The files that commands write.
import { expect, test } from 'vitest';
import { desk } from './cli.js';

const DEALT = '[Game "pas-seul"]\n[Deal "1"]\n';

test.each(['solve game --out', 'run game --log', 'run game --junit', 'convert game --out', 'play game --save'])(
  '%s refuses an empty name, such as an unset variable leaves, before it starts',
  (command) => {
    const refusal = { status: 2, stdout: '', stderr: 'patience: the name of the file to write is empty\n' };
    expect(desk({ game: DEALT }).run([command, ''])).toMatchObject(refusal);
  },
);

test('solve writes a log to a .jsonl file, and says which game it took a board for', () => {
  const { run, read, write } = desk();
  write('board', run('deal somerset 2 --format fc-solve').stdout);
  expect(run('solve board --json --out win.jsonl').json).toMatchObject([{ game: 'somerset', verdict: 'winnable' }]);
  expect(read('win.jsonl')).toMatch(/^\{"type":"deal"/);
  expect(run('run win.jsonl --expect won').status).toBe(0);
});

test('play does not save over a script, which would lose its expectations', () => {
  const script = `${DEALT}draw expect stock 33\n`;
  const { run, read } = desk({ script });
  expect(run('play script --save script', 'draw')).toMatchObject({ status: 2, stdout: '' });
  expect(read('script')).toBe(script);
});

test('save finds a name for a game that came from a board, and keeps the case of one that it refuses', () => {
  const { run, read, write } = desk();
  write('board', run('deal somerset 2 --format fc-solve').stdout);
  expect(run('play board', 'th 2\nsave\nsave board').stdout).toContain('board: this file exists');
  expect(read('somerset-deal.patience')).toContain('TH-2');
});

test('a rules file may be in a Markdown fence', () => {
  const { run } = desk({ rules: '```json\n{"name": "mine", "columns": [3]}\n```\n' });
  expect(run('deal 1 --rules rules --json').json).toMatchObject([{ game: 'mine' }]);
});
