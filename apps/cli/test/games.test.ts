import { readFileSync } from 'node:fs';
import { newGame } from '@patience/engine';
import { readGame } from '@patience/replay';
import { GAMES, freecell, hidesCards } from '@patience/rules';
import { expect, test } from 'vitest';
import { drawOrRedeal, expandMove } from '../src/play/short-moves.js';
import { desk, example } from './cli.js';

test('the main games are listed first and in full, and then the catalogue', () => {
  const { run } = desk();
  expect(run('games --json').json.map(({ game }) => game)).toEqual(GAMES.map(({ name }) => name));
  expect(run('games').stdout).toMatch(/pas-seul[^]*somerset[^]*klondike[^]*freecell[^]*More games[^]*morehead/);
  expect(run('games eight-off').stdout).toContain('Each of the 8 cells');
});

test("each built-in game's deal is written in each format, and read back as that deal @long", () => {
  const { run } = desk();
  const records = GAMES.map(({ name }) => `[Game "${name}"][Deal "7"]`);
  for (const format of ['record', 'log']) {
    const { stdout } = run(`convert - --format ${format}`, records.join('\n'));
    expect(run('run - --deal 7 --json', stdout).json.map(({ game }) => game)).toEqual(GAMES.map(({ name }) => name));
  }
  for (const rules of GAMES.filter(({ filledCells, acesHome }) => filledCells || acesHome)) {
    const { stdout } = run(`deal ${rules.name} 7 --format ${hidesCards(rules) ? 'solvitaire' : 'fc-solve'}`);
    expect(run(`run - --game ${rules.name} --deal 7`, stdout)).toMatchObject({ status: 0, stderr: '' });
  }
});

test('the example scripts of Klondike and FreeCell win, and the example definitions are custom games', () => {
  const { run } = desk();
  expect(run(['run --expect won', example('klondike.patience'), example('freecell.patience')]).status).toBe(0);
  for (const game of ['thumb-and-pouch', 'relaxed-freecell']) {
    expect(run(['games --json --rules', example(`${game}.json`)]).json).toMatchObject([{ game, custom: true }]);
  }
});

test.each([
  ['eastcliff', readFileSync(example('eastcliff.json'), 'utf8')],
  ['klondike', '{"name":"klondike","columns":[1,2,3,4,5,6,7],"faceDown":[0,1,2,3,4,5,6],"spaces":"kings"}'],
  ['freecell', '{"name":"freecell","columns":[5,5,5]}'],
])('a rules file called %s still gives the rules of a script that uses that name', (name, own) => {
  const { run } = desk({ own, named: `[Game "${name}"][Deal "1"] draw`, bare: 'draw' });
  for (const script of ['named', `bare --game ${name} --deal 1`]) {
    const [{ rules }] = run(`convert ${script} --rules own --json`).json;
    expect(rules).toMatchObject(JSON.parse(own));
    expect(rules).not.toHaveProperty('redeals');
  }
});

test.each([
  ['', '6s c', '6S-c'],
  ['', '6sc', '6S-c'],
  ['', '1 c', '6S-c'],
  ['', '1 c3', '6S-c'],
  ['', '1', '6S-c'],
  ['3D-c 2C-c AC-f', 'c2', '2C-f'],
  ['3D-c 2C-c AC-f', 'C2 f', '2C-f'],
  ['3D-c', 'c1 5', '3D-5'],
  // 6♠ could go to a cell, but 7♦ can carry it onto 8♣.
  ['TC-c 6S-8', '8', '7D-7'],
])('in FreeCell deal 1 after "%s", "%s" is %s', (moves, typed, move) => {
  expect(expandMove(readGame(moves, { rules: freecell, deal: 1 }), typed)).toBe(move);
});

test('a cell that is empty or missing is named', () => {
  expect(() => expandMove(newGame(freecell, 1), 'c1')).toThrow('cell 1 is empty');
  expect(() => expandMove(newGame(freecell, 1), 'c5 2')).toThrow('there is no cell 5; this game has 4');
});

test('a draw on an empty stock redeals at the prompt, and only there', () => {
  const script = `[Game "klondike"][Deal "1"][Rules "draw-count=3"] ${'draw '.repeat(8)}`;
  expect(drawOrRedeal(readGame(script), ' D')).toBe('redeal');
  expect(drawOrRedeal(readGame(`${script} redeal`), 'd')).toBe('d');

  const { run } = desk({ script, more: `${script} draw` });
  expect(run('run more').status).toBe(1);
  const [start, drawn, redealt] = run('play --resume script --json', 'draw\nrd\n').json;
  expect(drawn).toMatchObject({ played: 8, error: expect.stringContaining('stock') });
  expect(start.view.seenStock).toBeUndefined();
  expect(redealt.view).toMatchObject({ stock: 24, redeals: 1, seenStock: start.view.waste });
});

test('a program sees the cells', () => {
  const [, moved] = desk().run('play freecell 1 --json', '{"move":"6S-c"}\n').json;
  expect(moved.view.cells).toEqual(['6S', null, null, null]);
});

test('odds counts more deals than its threads may run ahead by, and one loss is not rounded away', () => {
  const { run, write } = desk({ rules: '{"name":"open","columns":[4,4,4,4,4,4,4,4,4,4,4,4,4],"cells":8}' });
  const [part] = run('odds --rules rules --deals 1..20100 --nodes 1 --jobs 2 --json').json;
  expect(part.deals).toBe(20_100);
  write('part', JSON.stringify({ ...part, winnable: 20_099, unwinnable: 1, unknown: 0 }));
  expect(run('odds --merge part').stdout).toContain('Winnable: 99.995%');
});
