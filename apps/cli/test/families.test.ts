// Games that are written in code: the built-in ones, and a player's own from a module.
import { mkdirSync, readFileSync, readdirSync } from 'node:fs';
import { readGame } from '@patience/replay';
import { dealPosition, defineFamily, gameNamed } from '@patience/rules';
import { expect, test } from 'vitest';
import acesUp from '../../../examples/games/aces-up.js';
import { promptFor } from '../src/play/help.js';
import { expandMove } from '../src/play/short-moves.js';
import { drawPosition } from '../src/terminal/board.js';
import { desk, example } from './cli.js';

const ACES_UP = readFileSync(example('games/aces-up.js'), 'utf8');

/** Aces Up, but dealing the second row throws. */
const BROKEN = ACES_UP.replace('else for', 'else if (piles.stock.length < 48) throw new Error("oops"); else for');

const after = (name: string, moves: string) => readGame(moves, { rules: gameNamed(name), deal: 1 });

test('each example script wins', () => {
  const scripts = ['spider', 'pyramid', 'tripeaks', 'golf', 'yukon'].map((name) => example(`${name}.patience`));
  expect(desk().run(['run --expect won', ...scripts])).toMatchObject({ status: 0, stderr: '' });
});

test.each([
  ['spider', '', '8', '8:3S-4'],
  ['spider', '', '2:3s', '2:3S-4'],
  ['spider', '', '2:3s 4', '2:3S-4'],
  ['spider', '', '1 9', '1:7S-9'],
  // The 7 could go on an 8 by itself, but a column's number means its whole run.
  ['spider', '1:7S-9', '9', '9:8S-5'],
  ['spider', '1:7S-9', '9 6', '9:8S-6'],
  ['pyramid', '', 'as', 'QH+AS'],
  ['pyramid', '', 'qh ah', 'QH-AH'],
  ['pyramid', 'draw draw', 'qh w', 'QH-AC'],
  ['pyramid', 'draw draw', 'w', 'QH+AC'],
  ['tripeaks', '', '5c', '5C-w'],
  ['golf', 'draw', '4', '7S-w'],
])('in %s deal 1 after "%s", "%s" is %s', (name, moves, typed, move) => {
  expect(expandMove(after(name, moves), typed)).toBe(move);
});

test('a choice between moves is named', () => {
  expect(() => expandMove(after('spider', ''), '3s')).toThrow('type 2:3s 4 or 8:3s 4');
  expect(() => expandMove(after('pyramid', ''), 'qh')).toThrow('type qh as or qh ah');
});

test('a picture is drawn as one, with a face-up stock, and hidden cards are not', () => {
  const pyramid = drawPosition(gameNamed('pyramid'), after('pyramid', 'QH+AS').point.position).split('\n');
  expect(pyramid).toContain('Stock 24  4H   Waste  --');
  expect(pyramid.slice(-2)).toEqual([
    '    3H    2S    KS    9D    QD    JS',
    '  .    AH    3C    4C    5C    TS     .',
  ]);
  const tripeaks = gameNamed('tripeaks');
  expect(drawPosition(tripeaks, dealPosition(tripeaks, 1)).match(/##/g)).toHaveLength(18);
});

test.each(['{}', '{"type":"commonjs"}'])('threads load a module from a package of %s, in silence', (manifest) => {
  const { run, write } = desk({ 'package.json': manifest, 'game.js': ACES_UP });
  const { json, stdout, stderr } = run('odds --rules game.js --deals 1..2 --nodes 10 --jobs 1 --json');
  expect({ json, stderr }).toMatchObject({ json: [{ game: 'aces-up', custom: true, deals: 2 }], stderr: '' });
  write('part', stdout);
  expect(run('odds --merge part --rules game.js --json').json).toEqual(json);
});

test.each([
  ['\nexport default { x y }', 'game.mjs:2:20: this module cannot be loaded: SyntaxError'],
  ['throw new Error("oops")', 'game.mjs:1:7: this module cannot be loaded: Error: oops'],
  ['await new Promise(() => {})', 'never finishes loading'],
  ['export const game = {}', 'export default'],
  [ACES_UP.replace("'aces-up'", "'golf'"), 'the name "golf" is taken'],
])('a module that gives no game is refused (%#)', (text, reason) => {
  const result = desk({ 'game.mjs': text }).run('games --rules game.mjs');
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
});

test('a broken game is found by the check, and keeps the moves before its fault', () => {
  const { run, path } = desk({ 'game.js': BROKEN, 'package.json': '{"type":"commonjs"}' });
  const checked = run('games --rules game.js');
  expect(checked).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/oops at game.js:55 \(deal 1, after 2D-f draw/),
  });

  const played = run('play --rules game.js 1 --json', '2d\nd\n5h\n7c\n7h\nd\n').json.at(-1);
  expect(played).toMatchObject({ played: 5, error: expect.stringContaining('play threw Error: oops') });
  const refused = run('play --resume');
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringMatching(/aces-up .*play --resume --rules/) });
  expect(run('play --resume --rules game.js --json').json).toMatchObject([{ played: 5 }]);
  expect(readdirSync(path('home'))).toHaveLength(1);
});

test('the check says how many cards a game has, and whether it found a win @long', () => {
  const { run } = desk({ 'game.js': ACES_UP, 'never.js': ACES_UP.replace('=== 48', '=== 96') });
  const [{ cards, wonDeal }] = run('games --rules game.js --json').json;
  expect([cards, run(`solve --rules game.js ${wonDeal} --json`).json[0].verdict]).toEqual([52, 'winnable']);
  expect(run('games --rules never.js').stdout).toMatch(/52 cards[^]*won\snone/);
});

test('a game that draws three fans its waste, and its reserve is not offered as a cell', () => {
  const rules = defineFamily({
    ...acesUp,
    layout: () => ['stock', { id: 'waste', fan: 3 }, { id: 'c', name: 'reserve' }, 'f', ...'1234'],
    deal: (_, cards) => ({ piles: { waste: cards.splice(0, 4), stock: cards }, faceDown: { stock: 48 } }),
    redealsLeft: () => Infinity,
  });
  expect(drawPosition(rules, dealPosition(rules, 1))).toContain('Waste JD  2D   9H   JC\nUnlimited redeals');
  expect(promptFor(rules, ['draw'])).toContain(', c from the reserve,');
  expect(promptFor(gameNamed('freecell'), ['7H-c'])).toContain(', 5 c to a cell,');
});

test('a game with its four kings gone may still be unfinished', () => {
  const { run, path, write } = desk();
  const { stdout } = run(['convert --format log', example('pyramid.patience')]);
  mkdirSync(path('home'));
  write('home/pyramid-1.jsonl', stdout.slice(0, stdout.lastIndexOf('{"type":"move"')));
  expect(run('play --resume --json').json).toMatchObject([{ game: 'pyramid', status: 'playing' }]);
});

test('a program is told the house rules, and the example bot plays a game in code @long', () => {
  const { run } = desk();
  const [{ rules }] = run('play spider 1 --rule suits=2 --json').json;
  expect(rules).toEqual({ suits: '2' });
  for (const name of ['spider', 'pyramid']) {
    const [game] = run([`autoplay ${name} --deals 3 --json --bot`, `node "${example('bots/greedy.js')}"`]).json;
    expect(game.fault).toBeUndefined();
    expect(game.moves.length).toBeGreaterThan(20);
  }
});
