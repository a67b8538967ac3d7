// Each limit in docs/formats.md, from both sides, in a small heap.
import { expect, test } from 'vitest';
import { desk, movesIn } from './cli.js';

/** From here, QD can go to and fro for ever. */
const START = '[Game "somerset"][Deal "2"] TH-2 7C-7 7D-4 6C-4 6H-7 ';
const RULES = '{"name":"mine","columns":[3]}';
const PART = `{"winnable":1,"unwinnable":0,"unknown":0,"ranges":[{"first":1,"last":1}],"rules":${RULES}}`;

function smallDesk(file: string) {
  const made = desk({ file });
  made.env.NODE_OPTIONS = '--max-old-space-size=512';
  return made;
}

const tags = (count: number) => Array.from({ length: count }, (_, index) => `[T${index} "[{,"]`).join('');

test.each([
  ['a file', 'run file', 64 * 2 ** 20, (size) => START.padEnd(size), 'at most 64 MB'],
  [
    'variations',
    'convert file',
    1000,
    (depth) => `${START}QD-3${' (QD-3 QD-1 QD-3'.repeat(depth)}${')'.repeat(depth)}`,
    'at most 1000 deep',
  ],
  ['headers', 'convert file', 1000, (count) => tags(count) + START, 'at most 1000 headers'],
  ['a comment', 'replay file', 10_000, (size) => `${START}{${'♠'.repeat(size)}}`, 'at most 10000 characters'],
  ['a header', 'link file', 10_000, (size) => `[Note "${'♠'.repeat(size)}"]${START}`, 'at most 10000 characters'],
  [
    'an expectation',
    'run file',
    10_000,
    (size) => `${START}expect${' played 5'.padEnd(size)}`,
    'at most 10000 characters',
  ],
  ['a part', 'odds --merge file', 1_000_000, (size) => PART.padEnd(size), 'at most 1000000 characters'],
  ['a rules file', 'deal 1 --rules file', 100_000, (size) => RULES.padEnd(size), 'at most 100000 characters'],
])('the limit on %s is exact', (_, command, limit, textOf, message) => {
  expect(smallDesk(textOf(limit)).run(command)).toMatchObject({ status: 0, stderr: '' });
  expect(smallDesk(textOf(limit + 1)).run(command)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test('the limit on a line of play is exact', () => {
  const statuses = [100_000, 100_001].map((size) => desk().run('play 1 --json', `${'draw'.padEnd(size)}\n`).status);
  expect(statuses).toEqual([0, 2]);
});

test('a record with every header that it may have still opens as a log', () => {
  const { run } = smallDesk(tags(998) + START);
  expect(run('run - --json', run('convert file --format log').stdout).json).toMatchObject([{ played: 5 }]);
});

test.each([
  ['run file', `{"type":"deal","x":`, 30_000_000, 'an event holds at most 10000 values'],
  ['odds --merge file', '{"rules":', 30_000_000, 'a part holds at most'],
  ['deal 1 --rules file', '{"columns":', 40_000, 'nests at most 10 deep'],
])('%s refuses a heap of brackets without building it', (command, start, depth, message) => {
  const { run } = smallDesk(`${start}${'['.repeat(depth)}${']'.repeat(depth)}}`);
  expect(run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test('a game of 990,000 moves is replayed, and one past the limit is refused @long', () => {
  // Cards that come back from the foundations take the most memory, because autoplay has to remember them.
  const oneToGo = `[Game "somerset"][Deal "2"] ${movesIn('somerset.patience').slice(0, -1).join(' ')} `;
  const { run, write } = smallDesk('');
  const back = ['KS-1', 'QS-2', 'JS-3', 'TS-4', '9S-5'];
  const cycle = [...back, ...back.toReversed().map((move) => move.replace(/\d$/, 'f')), ''].join(' ');
  write('file', oneToGo + cycle.repeat(99_000));
  expect(run('replay file --json')).toMatchObject({ status: 0, json: [{ move: 'KS-f', status: 'playing' }] });
  write('file', oneToGo + cycle.repeat(100_000));
  expect(run('run file')).toMatchObject({ status: 2, stderr: expect.stringContaining('at most 1000000 moves') });
});

test('the longest record opens with its last move undone @long', () => {
  const record = `[Undone "1"]${START}${'QD-3 QD-1 '.repeat(495_000)}`;
  expect(smallDesk(record).run('run file --json').json).toMatchObject([{ played: 990_004 }]);
});

test('the limit on a JUnit report is exact @long', () => {
  const failing = `${START}\n${'expect played 0\n'.repeat(999)}`.repeat(100);
  const { run, read, write } = smallDesk(failing);
  expect(run('run file --junit within').status).toBe(1);
  expect(read('within')).toContain('tests="100" failures="100"');
  write('file', failing + START);
  const { status, stderr } = run('run file --junit past');
  expect([status, stderr.slice(-100)]).toEqual([2, expect.stringContaining('at most 100000 scripts and failures')]);
});
