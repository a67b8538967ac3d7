import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { desk, example } from './cli.js';

const PAS_SEUL = '[Game "pas-seul"]\n[Deal "1"]\n';

test('the rules of each main game hold', () => {
  const games = ['freecell', 'klondike', 'pas-seul', 'somerset'];
  expect(readdirSync(example('rules'))).toEqual(games.map((game) => `${game}.patience`));
  const { status, stderr, json } = desk().run(['run --json', example('rules')]);
  expect(stderr).toMatch(/^\d+ passed, 0 failed; \d+ expectations checked\n$/);
  expect(json.filter(({ checked, name }) => !checked || !name)).toEqual([]);
  expect(status).toBe(0);
});

test.each([
  ['pas-seul', 'worry-back=on'],
  ['pas-seul', 'draw=last-resort'],
  ['somerset', 'worry-back=off'],
  ['klondike', 'worry-back=off'],
  ['klondike', 'draw-count=3'],
  ['klondike', 'redeals=2'],
  ['freecell', 'worry-back=on'],
  ['freecell', 'cells=5'],
])("%s's suite fails under %s", (game, rule) => {
  const { json } = desk().run([`run --json --rule ${rule}`, example(`rules/${game}.patience`)]);
  // A script that states the rule itself is refused, which would prove nothing.
  expect(json.filter(({ passed, error = '' }) => !passed && !error.includes('--rule'))).not.toEqual([]);
});

test('each failure has its place, what was expected and what was found, and then come the totals', () => {
  const { run } = desk({ game: `${PAS_SEUL}[Result "won"]\ndraw expect stock 34\nexpect refused QC-3\n${PAS_SEUL}` });
  const { status, stdout, stderr } = run('run game');
  expect(stderr.split('\n')).toEqual([
    'game:4:6: expected stock 34, but found stock 33',
    'game:5:1: expected refused QC-3, but found legal QC-3',
    'game:3:1: expected status won, but found status playing',
    '',
  ]);
  expect(stdout).toMatch(/\n1 passed, 1 failed; 3 expectations checked\n$/);
  expect(status).toBe(1);
  expect(run('run game --json').json).toMatchObject([
    { passed: false, status: 'playing', unmet: [{ line: 4, expected: 'stock 34', found: 'stock 33' }, {}, {}] },
    { passed: true },
  ]);
});

test('a script that fails, or has a slip in an expectation, still converts and replays', () => {
  const { run } = desk({ game: `${PAS_SEUL}[Result "won"]\ndraw\nexpect stock 9\nexpect stok 33\nQC-3` });
  expect(run('run game')).toMatchObject({ status: 2, stderr: expect.stringMatching(/game:5:1.*\ngame:6:1: .*"stok"/) });
  expect(run('replay game --json').json).toMatchObject([{ at: 2 }]);
  expect(run('run -', run('convert game --format log').stdout).stderr).toContain('expected status won');
});

test('a header that looks like a mistyped Result is pointed out', () => {
  const { run } = desk({
    game: `${PAS_SEUL}[Result "win"][Reslt "lost"][Weather "won"]`,
    other: `${PAS_SEUL}[Result "1-0"]`,
  });
  expect(run('run game').stderr).toMatch(/^game:1:1: \[Result "win"\] is not checked.*"won"\]\?\n.*Reslt.*\n$/);
  expect(run('run other')).toMatchObject({ status: 0, stderr: '' });
});

test('a folder gives every record and log under it, in order, and an empty one fails', () => {
  const { run, write, path } = desk();
  for (const folder of ['suite/b', 'suite/.git', 'suite/none']) mkdirSync(path(folder), { recursive: true });
  write('suite/c.PATIENCE', PAS_SEUL);
  write('suite/b/log.jsonl', run('convert - --format log', PAS_SEUL).stdout);
  for (const name of ['README.md', '.git/x.patience', 'none/notes.txt']) write(`suite/${name}`, 'no game');
  symlinkSync('..', path('suite/b/loop'));
  symlinkSync('gone', path('suite/a.patience'));
  expect(run('run suite --json')).toMatchObject({
    status: 2,
    json: [
      { file: 'suite/a.patience', passed: false },
      { file: 'suite/b/log.jsonl', passed: true },
      { file: 'suite/c.PATIENCE', passed: true },
    ],
  });
  expect(run('run suite/c.PATIENCE suite/none')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('holds no'),
  });
});

test('the JUnit report is well formed, whatever the names and messages hold', () => {
  const odd = `<a b="&amp;'">]]>\x01\uFFFF`;
  const { run, read } = desk({
    [odd]: `${PAS_SEUL}[Test "\\ud800\\u0000&lt;"]\nexpect refused QC-4 "<&>"\nexpect stock 1`,
    true: PAS_SEUL,
    typo: `${PAS_SEUL}drow`,
  });
  expect(run(['run --junit report', odd, 'true', 'typo']).status).toBe(2);
  const elements: Record<string, string>[] = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => void elements.push({ tag: name, ...attributes }));
  parser.write(read('report')).close();
  expect(elements).toMatchObject([
    { tag: 'testsuites', tests: '3', failures: '1', errors: '1' },
    { tag: 'testsuite', name: `<a b="&amp;'">]]>\\u0001\uFFFD` },
    { tag: 'testcase', name: '\\ud800\\u0000&lt;', line: '1' },
    { tag: 'failure', message: expect.stringContaining(':4:1: expected refused QC-4 "<&') },
    { tag: 'testsuite', name: 'true', failures: '0' },
    { tag: 'testcase', name: 'true:1' },
    { tag: 'testsuite' },
    { tag: 'testcase' },
    { tag: 'error' },
  ]);
  expect(read('report')).toContain('expected stock 1, but found stock 34');
});

test('a script can expect a verdict or a dead end, and an undecided search meets neither verdict', () => {
  const { run } = desk();
  const script = `[Game "somerset"] [Deal "2"] expect winnable
    expect unwinnable
    expect dead end
    [Game "somerset"] [Deal "3"] 8D-6 4S-3 5S-4 expect dead-end
    expect unwinnable`;
  const found = (options: string) => run(`run - --json ${options}`, script).json.map(({ unmet }) => unmet);
  expect(found('')).toMatchObject([
    [
      { line: 2, found: 'winnable' },
      { line: 3, found: 'no proof of one' },
    ],
    [],
  ]);
  expect(found('--nodes 1')[0]).toMatchObject([{ found: 'unknown' }, { found: 'unknown' }, { line: 3 }]);
  const stderr = '-:1:1: expected winnable, but found unwinnable in Somerset, deal 1\n';
  expect(run('run - --game somerset --deal 1 --expect winnable')).toMatchObject({ status: 1, stderr });
});
