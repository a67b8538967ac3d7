import { expect, test } from 'vitest';
import { intervalOf } from '@patience/solver';
import { desk, example, movesIn } from './cli.js';

const SOMERSET = '[Game "somerset"]\n[Deal "2"]\n';
const ENDLESS = 'somerset --deals 1..2000000000 --nodes 500 --json';

test('solve decides a deal, and writes a record that run plays to a win', () => {
  const { run } = desk();
  const [solved] = run('solve somerset --deal 2 --json --out win').json;
  expect(solved).toMatchObject({ deal: 2, verdict: 'winnable', ms: expect.any(Number) });
  expect(run('run win --json').json).toMatchObject([{ status: 'won', played: solved.moves.length }]);
  expect(run('solve somerset --deal 1 --json')).toMatchObject({
    status: 0,
    json: [{ verdict: 'unwinnable', moves: [] }],
  });
});

test("solve FILE wins from the record's end, even one that was resigned", () => {
  const opening = SOMERSET + movesIn('somerset.patience').slice(0, 30).join(' ');
  const { run } = desk({ game: `${opening} resign` });
  const [{ moves }] = run('solve game --json --out win').json;
  expect(run('run - --expect won', `${opening} ${moves.join(' ')}`).status).toBe(0);
  expect(run('run win --expect won').status).toBe(0);
});

test('a range comes out in order, the same on any number of threads and in any number of shards @long', () => {
  const { run } = desk();
  const solve = (more: string) =>
    run(`solve somerset --deals 11..50 --nodes 2000 --json ${more}`).json.map((line) => ({ ...line, ms: 0 }));
  const whole = solve('--jobs 1');
  expect(whole.map(({ deal }) => deal)).toEqual(Array.from({ length: 40 }, (_, index) => 11 + index));
  expect(solve('--jobs 3')).toEqual(whole);
  expect([1, 2, 3].flatMap((part) => solve(`--shard ${part}/3`))).toEqual(whole);
});

test('a survey goes on past its window of waiting results @long', () => {
  const { run } = desk({ tiny: '{ "name": "tiny", "columns": [52] }' });
  expect(run('odds --rules tiny --deals 1..21000 --nodes 1 --json').json).toMatchObject([{ deals: 21000 }]);
});

test("the interval is Wilson's, and undecided deals widen it", () => {
  const [low, high] = intervalOf({ winnable: 81, unwinnable: 182, unknown: 0 });
  expect([low.toFixed(4), high.toFixed(4)]).toEqual(['0.2553', '0.3662']);
  expect(intervalOf({ winnable: 81, unwinnable: 170, unknown: 12 })[0]).toBe(low);
  expect(intervalOf({ winnable: 69, unwinnable: 182, unknown: 12 })[1]).toBe(high);
});

test("odds counts solve's verdicts, and merged shards equal the whole @long", () => {
  const { run, read, write } = desk();
  const range = 'somerset --deals 1..30 --nodes 300 --json';
  const verdicts = run(`solve ${range}`).json.map(({ verdict }) => verdict);
  const [whole] = run(`odds ${range}`).json;
  for (const verdict of ['winnable', 'unwinnable', 'unknown']) {
    expect(whole[verdict]).toBe(verdicts.filter((each) => each === verdict).length);
  }
  for (const part of [1, 2]) write(`part${part}`, run(`odds ${range} --shard ${part}/2`).stdout);
  expect(run('odds --json --merge part2 part1').json).toEqual([whole]);
  write('spread', JSON.stringify(JSON.parse(read('part2')), null, 2));
  expect(run('odds --json --merge - spread', read('part1')).json).toEqual([whole]);
  write('empty', '');
  expect(run('odds --merge part1 empty').stderr).toContain('empty: this part is empty');
  expect(run('odds --merge part1 part1').stderr).toContain('overlap');
  write('other', run('odds somerset --deals 31 --nodes 9 --rule worry-back=off --json').stdout);
  expect(run('odds --merge part1 other').stderr).toBe('other:1:1: this part has other rules\n');
});

test('Ctrl-C keeps an unbroken start of the range, and says how to go on', async () => {
  const { child, next, ended } = desk().start(`solve ${ENDLESS}`);
  let last = (await next()).deal;
  child.kill('SIGINT');
  for (let line; (line = await next());) expect(line.deal).toBe(++last);
  expect(await ended).toEqual({ status: 130, stderr: `Interrupted. To go on, use --deals ${last + 1}..2000000000\n` });
});

test('a closed pipe stops a survey quietly', async () => {
  const { child, next, ended } = desk().start(`solve ${ENDLESS}`);
  await next();
  child.stdout.destroy();
  expect(await ended).toEqual({ status: 0, stderr: '' });
});

test('hint gives a legal move, and the same one whatever the hidden cards are', () => {
  const { run } = desk();
  const [{ columns, stock }] = run('deal pas-seul 2 --json').json;
  const record = (drawn: string[]) =>
    `[Game "pas-seul"][Columns "${columns.map((cards) => cards.join(' ')).join('/')}"][Stock "${drawn.join(' ')}"]\n`;
  const [one, other] = run('hint - --json', record(stock) + record(stock.toReversed())).json;
  expect(run('run - --json', record(stock)).json[0].legal).toContain(one.move);
  expect(other).toEqual(one);
  expect(run(['hint --json', example('somerset.patience')]).json).toMatchObject([{ move: null }]);
});

test.each(['pas-seul', 'somerset'])("autoplay's games of %s end as it says", (game) => {
  const { run } = desk();
  const played = run(`autoplay ${game} --deals 1..2 --json`).json;
  const records = played.map(({ deal, moves }) => `[Game "${game}"][Deal "${deal}"] ${moves.join(' ')}\n`);
  expect(played.map(({ deal }) => deal)).toEqual([1, 2]);
  expect(run('run - --json', records.join('')).json).toMatchObject(played.map(({ status }) => ({ status })));
});

test('review names the move after which solve finds no win @long', () => {
  const { run } = desk();
  const opening = `${SOMERSET}TH-2 7C-7 7D-4 6C-4 6H-7 QD-3 `;
  const [{ legal }] = run('run - --json', opening).json;
  const lines = legal.map((move) => `${opening}${move}\n`);
  const verdicts = run('solve - --json', lines.join('')).json.map(({ verdict }) => verdict);
  expect(verdicts).toContain('unwinnable');
  const reviews = run('review - --json', lines.join('')).json;
  expect(reviews.map(({ losingMove }) => losingMove)).toEqual(verdicts.map((each) => (each === 'winnable' ? null : 7)));
  const lost = lines[verdicts.indexOf('unwinnable')];
  expect(run('review - --proof', lost).stdout).toMatch(/could be won until move 7[^]*Moves that kept the win: .*5S-7/);
  expect(run('hint - --json', lost).json).toMatchObject([{ move: null, lastWinnable: 6 }]);
});

test('odds --vary gives each house rule the figures that it gets alone @long', () => {
  const { run } = desk();
  const odds = (options: string) => run(`odds golf --deals 1..12 --jobs 1 ${options}`);
  const { json } = odds('--vary wrap --json');
  expect(json).toEqual(['off', 'on'].flatMap((value) => odds(`--rule wrap=${value} --json`).json));
  expect(json[1].winnable).toBeGreaterThan(json[0].winnable);
  expect(odds('--vary wrap=on,off').stdout).toMatch(new RegExp(`\\nwrap=on +${json[1].winnable} .*\\nwrap=off `));
  const { stdout } = run('odds klondike --deals 1 --nodes 9 --vary draw-count=1,3 --vary redeals=0,2 --csv');
  expect(stdout.match(/^klondike,[^,]*/gm)).toEqual(
    ['redeals=0', 'redeals=2', 'draw-count=3 redeals=0', 'draw-count=3 redeals=2'].map((each) => `klondike,${each}`),
  );
});
