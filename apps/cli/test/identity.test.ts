import { somerset } from '@patience/rules';
import { expect, test } from 'vitest';
import { desk } from './cli.js';

const LOOSENED = { ...somerset, build: 'any-suit', lift: 'runs' };

const FILES = {
  rules: JSON.stringify(LOOSENED),
  loosened: `[Game "somerset"][Deal "1"][Definition ${JSON.stringify(JSON.stringify(LOOSENED))}] 2H-7 TC-1 9C-1`,
  plain: '[Game "somerset"][Deal "1"]',
  strict: '[Game "somerset"][Deal "1"][Rules "worry-back=off"]',
  illegal: '[Game "somerset"][Deal "1"] draw',
};

test.each([
  'run loosened',
  'review loosened',
  'play --resume loosened',
  'deal 1 --rules rules',
  'games --rules rules',
  'odds --deals 1 --rules rules',
])('%s shows a loosened Somerset as a custom game', (command) => {
  const { run } = desk(FILES);
  expect(run(command).stdout).toContain('Somerset (custom)');
  expect(run(`${command} --json`).json).toMatchObject([{ game: 'custom-somerset', custom: true }]);
});

test('a loosened Somerset stays a custom game in every form that it is written in', () => {
  const { run, read } = desk(FILES);
  run('play --resume loosened', 'new 1\nsave');
  expect(read('custom-somerset-1.patience')).toMatch(/^\[Game "custom-somerset"\]/);
  for (const command of ['convert loosened', 'convert loosened --format log', 'link loosened']) {
    const { stdout } = run(command);
    expect(run('run - --json', stdout).json).toMatchObject([{ game: 'custom-somerset', played: 3 }]);
    expect(run('run - --game somerset', stdout).status).toBe(2);
  }
});

test('a kept game that only has the name is not resumed as Somerset', () => {
  const { run } = desk(FILES);
  run('play --resume loosened', 'undo');
  expect(run('play somerset --resume').stderr).toContain('no unfinished game');
  expect(run('play --resume --rules rules --json').json).toMatchObject([{ played: 2 }]);
});

test.each([
  ['run loosened --game somerset --deal 1', 'this game is Somerset (custom), not Somerset'],
  ['run plain --rules rules', 'this game is Somerset, not Somerset (custom)'],
  ['run loosened --game somerset --rules rules', 'this file defines a custom game, not Somerset'],
  ['run plain --game pas-seul', 'this game is Somerset, not Pas Seul'],
  ['run illegal --game pas-seul', 'this game is Somerset, not Pas Seul'],
  ['play pas-seul --resume plain', 'this game is Somerset, not Pas Seul'],
  ['solve pas-seul --game somerset --deals 1', 'name the game once'],
  ...['run', 'replay', 'solve', 'hint', 'review', 'link', 'convert', 'play --resume'].map((command) => [
    `${command} plain --deal 2`,
    'this game is deal 1, not deal 2',
  ]),
])('%s exits with 2: %s', (command, message) => {
  expect(desk(FILES).run(command)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('options that agree with the file are accepted, under any house rules and with the cards spelled out', () => {
  const { run } = desk(FILES);
  expect(run('run plain strict --game somerset --deal 1').status).toBe(0);
  expect(run('run loosened --rules rules').status).toBe(0);
  const board = run('deal somerset 1 --format fc-solve').stdout;
  expect(run('run - --deal 1', board).status).toBe(0);
  expect(run('run - --deal 2', board)).toMatchObject({ status: 2, stderr: "-: this game's cards are not deal 2\n" });
});
