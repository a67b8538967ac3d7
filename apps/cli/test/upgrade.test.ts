// Saved games and results from earlier releases, and the commands in their manuals, give what they gave then.
import { cpSync, readFileSync, readdirSync, utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { desk } from './cli.js';

const fixture = (name: string) => new URL(`../fixtures/${name}`, import.meta.url);
const linesOf = (text: string) => text.split('\n').filter(Boolean);

/** Wording, timings and the solver's choice among wins are free to change. */
const FREE = ['howToPlay', 'question', 'reason', 'ms', 'nodes', 'moves', 'better'];
const promised = (line: string) => JSON.parse(line, (name, value) => (FREE.includes(name) ? undefined : value));

function deskOfFirstRelease() {
  const here = desk();
  for (const name of ['home', 'examples', 'part1.json', 'part2.json']) {
    cpSync(fixture(`v1-${name}`), here.path(name), { recursive: true });
  }
  // Git keeps no file times, which say what was played last. Each game's name has the time when it began.
  for (const name of readdirSync(here.path('home'))) {
    const time = new Date(parseInt(name.split('-').at(-2)!, 36));
    utimesSync(here.path(`home/${name}`), time, time);
  }
  return here;
}

const COMMANDS = linesOf(readFileSync(fixture('v1-commands.jsonl'), 'utf8')).map((line) => JSON.parse(line));

test.each(COMMANDS)('$command', ({ command, input, status, stdout }) => {
  const result = deskOfFirstRelease().run(command, input);
  expect(result.status, result.stderr).toBe(status);
  if (!command.includes('--json')) return expect(result.stdout).toBe(stdout);
  const expected = linesOf(stdout).map(promised);
  if (command.startsWith('hint')) expected[0].move = expect.any(String);
  expect(result.json).toMatchObject(expected);
});

test('a resumed game goes on in its own file, after the lines that were there', () => {
  const here = deskOfFirstRelease();
  const names = readdirSync(here.path('home'));
  const file = `home/${names.find((name) => name.startsWith('pas-seul'))}`;
  const before = here.read(file);
  here.run('play --resume --json', '2S-4\n');
  expect(readdirSync(here.path('home'))).toEqual(names);
  expect(here.read(file).slice(0, before.length)).toBe(before);
  expect(JSON.parse(linesOf(here.read(file).slice(before.length))[0])).toMatchObject({ move: '2S-4' });
});

test('results of puzzles, and a daily deal, are read as they were first written', () => {
  const { run, path } = desk();
  cpSync(fixture('puzzles-home'), path('home'), { recursive: true });
  const results = run('puzzle --progress --json').json.map(({ game, results }) => [game, results]);
  expect(Object.fromEntries(results)).toMatchObject({
    'pas-seul': { 1: 'missed', 2: 'first-try' },
    klondike: { 1: 'solved' },
  });
  expect(run('play --resume --json', 'save daily.patience\n').json[0]).toMatchObject({ game: 'klondike', played: 1 });
  expect(run('convert daily.patience').stdout).toContain('[Daily "2027-01-02"]');
});

test('a log and a record of games in code are read as they were first written', () => {
  const { run, path } = desk({ spider: readFileSync(fixture('spider.patience')) });
  cpSync(fixture('families-home'), path('home'), { recursive: true });
  expect(run('play --resume --json').json).toMatchObject([{ game: 'golf', rules: { wrap: 'on' }, played: 3 }]);
  expect(run('play spider --json --resume spider').json).toMatchObject([{ rules: { suits: '2' }, played: 4 }]);
});
