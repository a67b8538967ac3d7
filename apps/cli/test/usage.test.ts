import { expect, test } from 'vitest';
import { desk, example } from './cli.js';

const COMMANDS = 'play games deal run replay solve odds hint autoplay review puzzle link convert'.split(' ');

const longest = (text: string) => Math.max(...text.split('\n').map((line) => line.length));

test.each(['', ...COMMANDS])('patience %s --help has examples, and fits 80 columns', (command) => {
  const { status, stdout } = desk().run(`${command} --help`);
  for (const line of stdout.split('Examples:\n')[1].trimEnd().split('\n')) {
    expect(line).toMatch(new RegExp(`(^ |\\|) patience ${command}`));
  }
  expect(longest(stdout)).toBeLessThanOrEqual(80);
  expect(status).toBe(0);
});

test.each([
  ['solv', 'Did you mean solve?'],
  ['run x --expcet won', 'Did you mean --expect?'],
  ['deal somerst 1', 'Did you mean somerset?'],
  ['solve pas-soul --deal 1', 'Did you mean pas-seul?'],
  ['solve somerst', 'Did you mean somerset?'],
  ['hint somerset', 'a file is needed'],
  ['play somerset 1 --deal 2', 'number once'],
  ['deal canfield 1', 'the games are pas-seul, somerset, klondike'],
  ['deal somerset 0', 'from 1 to 2147483647'],
  ['deal somerset', "give the deal's number"],
  ['deal somerset 1 --rule draw=last-resort', 'Somerset has no house rule "draw"'],
  ['odds klondike --deals 1 --rule draw-count=1 --rule draw-count=3', 'draw-count is given as both 1 and 3'],
  ['odds klondike --deals 1 --rule draw-count=1 --vary draw-count', 'draw-count is given as both 1 and'],
  ['odds golf --deals 1 --vary suits', 'Golf has no house rule "suits"'],
  ['odds golf --deals 1 --vary wrap=on,maybe', 'must be wrap=off or wrap=on'],
  ['deal somerset 1 --rules worry-back=off', 'write --rule worry-back=off'],
  ['deal pas-seul 1 --format fc-solve', 'cannot hold the hidden cards'],
  ['solve somerset', 'say which deal'],
  ['solve somerset --deals 9..1', 'as in 1..9'],
  ['solve somerset --deals 1..9 --jobs 0', 'from 1 to'],
  ['solve somerset --deal 1 --time-limit soon', 'seconds above 0'],
  ['odds somerset', 'give a range'],
  ['play --resume', 'no unfinished game'],
  ['', 'Usage:'],
])('patience %s is bad usage: %s', (command, message) => {
  const { status, stdout, stderr } = desk().run(command);
  expect(stderr.replaceAll('\n', ' ')).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
});

test("a deal's number may follow the game, or be --deal", () => {
  const { run } = desk();
  expect(run('deal somerset --deal 7 --json').json).toMatchObject([{ deal: 7 }]);
  expect(run('solve somerset 1 --json').json).toMatchObject([{ deal: 1, verdict: 'unwinnable' }]);
});

test('games tells how to play each game, and its house rules', () => {
  const { run } = desk();
  expect(run('games').stdout).toMatch(/Pas Seul[^]*draw=any-time\|last-resort[^]*Somerset[^]*worry-back=on\|off/);
});

test('the widest game fits 80 columns', () => {
  const { run } = desk({ wide: JSON.stringify({ name: 'wide', columns: Array(13).fill(3) }) });
  const { stdout } = run('deal 1 --rules wide --reveal');
  expect(stdout).toMatch(/12 +13/);
  expect(longest(stdout)).toBeLessThanOrEqual(80);
});

test.each(['eastcliff', 'westcliff', 'morehead'])(
  '%s, defined in a file, is solved, run, hinted and shared',
  (name) => {
    const { run } = desk();
    const rules = example(`${name}.json`);
    const { stdout: records } = run(['solve --deals 1..8 --nodes 30000 --out - --rules', rules]);
    expect(records).toContain(`[Game "${name}"]`);
    // A record carries its game's definition, so it needs the file no more.
    expect(run('run - --expect won', records).status).toBe(0);
    expect(run('run - --json', run('link - --nth 1', records).stdout).json).toMatchObject([
      { game: name, status: 'won' },
    ]);
    const deal = /Deal "(\d+)"/.exec(records)![1];
    const [start, { hint }] = run([`play --json --deal ${deal} --rules`, rules], 'hint').json;
    expect(start.legal).toContain(hint.move);
  },
);

test.each([
  ['"columns": [30, 30]', '3:3: the columns need 60 cards, and the deck has 52'],
  ['"columns": [3],', '4:1: this is not JSON: a name in double quotes is expected here, and no comma may follow'],
  ['"columns": [3, 3,]', '3:20: this is not JSON: a value is expected'],
  ['"columns": [3] "lift": "runs"', '3:18: this is not JSON: a comma is missing'],
  ['"columns": [3], "lift": runs', '3:27: this is not JSON: names and words go in straight double quotes'],
  ['“columns”: [3]', '3:3: this is not JSON: names and words go in straight double quotes'],
  ['"columns": [3] // three', '3:18: this is not JSON: it cannot have comments'],
  ['"colums": [3]', '3:3: "colums" is not a rule'],
  ['"columns": [3, "4"]', '3:18: "columns" must be a list of whole numbers'],
  ['"columns": [3], "lift": "run"', '3:19: "lift" must be one of runs, single-cards'],
  ['"columns": [3, 3], "faceDown": [2, 3]', '3:38: column 2 must have fewer face-down cards'],
  ['"columns": [3], "columns": [4]', '3:19: "columns" is given twice'],
  ['"lift": "runs"', '1:1: "columns" is missing'],
])('a slip in a rules file has its line and column: %s', (line, message) => {
  const { run } = desk({ rules: `{\r\n  "name": "mine",\r\n  ${line}\r\n}` });
  expect(run('deal 1 --rules rules')).toMatchObject({ status: 2, stderr: expect.stringContaining(`rules:${message}`) });
});
