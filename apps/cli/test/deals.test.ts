import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealFinder, formatDeals, parseDeals, shardOf, sizeOf } from '../src/survey/deals.js';
import { desk } from './cli.js';

test.each([
  ['2,9,20..22', '2,9,20..22'],
  [' 2, 9 ; 20 .. 22 30 – 31', '2,9,20..22,30..31'],
  ['9,2', '9,2'],
  ['100,200,300', '100,200,300'],
  ['5..6,3,1..8,8,2..9', '5..6,3,1..2,4,7..8,9'],
  ['1..1,000,000', '1..1000000'],
  ['1,000..2,500', '1000..2500'],
  ['1..1,500', '1..1500'],
  ['1,500..2,500', '1500..2500'],
  ['20..22,617', '20..22,617'],
  ['#617,1-3', '617,1..3'],
  ['2147483647,1..2147483647', '2147483647,1..2147483646'],
])('--deals %s', (typed, meant) => expect(formatDeals(parseDeals(typed))).toBe(meant));

test.each(['', '2,', '2,,3', '1..', '1..2..3', '3,9..1', '0', '1..2147483648', '7,1,000..2,000,5', '1.5', 'all'])(
  '--deals %j is refused',
  (typed) => expect(() => parseDeals(typed)).toThrow(/range|list|whole number/),
);

test('a list holds each of its deals once, where it first comes', () => {
  const range = fc.tuple(fc.integer({ min: 1, max: 30 }), fc.nat(9));
  const property = fc.property(fc.array(range, { minLength: 1 }), (ranges) => {
    const deals = parseDeals(ranges.map(([first, more]) => `${first}..${first + more}`).join());
    const dealAt = dealFinder(deals);
    const named = ranges.flatMap(([first, more]) => Array.from({ length: more + 1 }, (_, index) => first + index));
    expect(Array.from({ length: sizeOf(deals) }, (_, index) => dealAt(index))).toEqual([...new Set(named)]);
  });
  fc.assert(property, { seed: 1 });
});

test('shards make up their list exactly, even when some are empty', () => {
  const deals = parseDeals('30,5..7,1..2');
  for (const parts of [4, 9]) {
    const shards = Array.from({ length: parts }, (_, index) => shardOf(deals, [index + 1, parts])).flat();
    const dealAt = dealFinder(shards);
    expect(Array.from({ length: sizeOf(shards) }, (_, index) => dealAt(index))).toEqual([30, 5, 6, 7, 1, 2]);
  }
  const shards = Array.from({ length: 997 }, (_, index) => shardOf(parseDeals('1..2147483647'), [index + 1, 997])[0]);
  expect([...shards.map(({ first }) => first), 2 ** 31]).toEqual([1, ...shards.map(({ last }) => last + 1)]);
});

test('solve, autoplay and odds take each deal of a list once @long', () => {
  const { run, write } = desk();
  const list = 'somerset --deals 9,2,20..22 --deals 21,2147483647 --json';
  for (const command of ['solve', 'autoplay']) {
    expect(run(`${command} ${list}`).json.map(({ deal }) => deal)).toEqual([9, 2, 20, 21, 22, 2147483647]);
  }
  const whole = run(`odds ${list}`).json;
  expect(whole).toMatchObject([{ deals: 6 }]);
  for (const part of [1, 2]) write(`part${part}`, run(`odds ${list} --shard ${part}/2`).stdout);
  expect(run('odds --json --merge part1 part2').json).toEqual(whole);
});

test('--csv has one line of names, then what --json gives @long', () => {
  const { run } = desk();
  const rows = (command: string) => run(`${command} --csv`).stdout.trimEnd().split('\n');
  const solve = 'solve somerset --deals 1,2 --rule worry-back=off';
  const [, { moves }] = run(`${solve} --json`).json;
  expect(rows(solve)).toEqual([
    'game,rules,deal,verdict,length,nodes,ms,moves',
    expect.stringMatching(/^somerset,worry-back=off,1,unwinnable,,\d+,[\d.]+,$/),
    expect.stringMatching(`^somerset,worry-back=off,2,winnable,${moves.length},.*,${moves.join(' ')}$`),
  ]);
  expect(rows('solve somerset 1')[1]).toMatch(/^somerset,,1,unwinnable/);
  expect(rows('odds somerset --deals 1,2')).toEqual([
    'game,rules,deals,winnable,unwinnable,unknown,share,low,high',
    expect.stringMatching(/^somerset,,2,1,1,0,0\.5,0\.094\d+,0\.905\d+$/),
  ]);
  expect(rows('autoplay somerset --deals 2')).toEqual([
    'game,rules,deal,player,status,played,fault,reason,moves',
    expect.stringMatching(/^somerset,,2,hints,won,\d+,,,\w\w-/),
  ]);
});

test.each([
  ['1e5', "'1e5"],
  ['3-1', "'3-1"],
  ['may-2', "'may-2"],
  ['true', "'true"],
  ['martha-2', 'martha-2'],
])('a game called %s stays text in a spreadsheet', (name, cell) => {
  const { run } = desk({ rules: JSON.stringify({ name, title: '=1+1', columns: [52] }) });
  expect(run('odds --rules rules --deals 1 --csv').stdout.split('\n')[1].split(',')[0]).toBe(cell);
});

test('a range that could end in thousands is said to be a list', () => {
  const { json, stderr } = desk().run('odds golf --deals 1..2,500 --nodes 1 --json');
  expect([json[0].deals, stderr]).toEqual([3, '--deals 1..2,500 is a list; write thousands with no comma.\n']);
});
