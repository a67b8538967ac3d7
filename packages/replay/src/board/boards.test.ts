import { newGame } from '@patience/engine';
import { BUILDERS, gameNamed, hidesCards, pasSeul, somerset } from '@patience/rules';
import { expect, test } from 'vitest';
import { faultIn } from '../../test/games.js';
import { formatBoard, formatSolvitaire, readGame } from '../index.js';

const { cards } = newGame(somerset, 2).start;
const board = formatBoard(somerset, cards);
const solvitaire = formatSolvitaire(pasSeul, newGame(pasSeul, 1).start.cards);

test('a board has a line for each column, bottom card first', () => {
  expect(board.split('\n').slice(0, 3)).toEqual([': QD', ': QC JS', ': KC 6H 6C']);
});

test.each([
  board,
  board.replaceAll(': ', ''),
  board.replaceAll('T', '10').toLowerCase(),
  `\uFEFF# deal 2\r\n${board.replaceAll('\n', ' \r\n\r\n')}`,
  `Foundations: H-0 C-0 D-0 S-0 \nFreecells: - -\n${board}`,
])('board %# is Somerset deal 2', (text) => {
  expect(readGame(text)).toMatchObject({ rules: somerset, start: { cards } });
});

test("Solvitaire's stock is drawn from its end, its tens are 10, and its face-down suits are lower case", () => {
  const { 'tableau piles': piles, stock } = JSON.parse(solvitaire);
  expect(piles[0]).toEqual(['Jd', '7c', 'AD']);
  expect(stock.slice(-2)).toEqual(['QD', '9D']);
  expect(stock).toContain('10S');
});

test.each(BUILDERS)("$title round-trips through Solvitaire's JSON, however it is laid out", (rules) => {
  const { cards } = newGame(rules, 617).start;
  const text = formatSolvitaire(rules, cards);
  const pretty = JSON.stringify({ waste: [], foundations: [[], [], [], []], ...JSON.parse(text) }, null, 2);
  const numbered = text.replaceAll('"A', '"1').replaceAll('"J', '"11').replaceAll('"K', '"13');
  for (const form of [text, pretty, numbered]) expect(readGame(form, { rules }).start.cards).toEqual(cards);
});

const boardOf = (name: string) => formatBoard(gameNamed(name), newGame(gameNamed(name), 1).start.cards);

test.each(BUILDERS.filter((rules) => !hidesCards(rules)))('$title round-trips through a board', (rules) => {
  expect(readGame(boardOf(rules.name), { rules }).start.cards).toEqual(newGame(rules, 1).start.cards);
});

test('a board lists filled cells, and aces that start home', () => {
  expect(boardOf('seahaven-towers')).toMatch(/^Freecells: 2H 6H - -\n: JD 9S JS 4D 6D\n/);
  expect(boardOf('beleaguered-castle')).toMatch(/^Foundations: C-A D-A H-A S-A\n: JD KD/);
  expect(boardOf('freecell')).toMatch(/^: JD KD/);
});

test('unless the caller names the game, it is the one that is dealt in that shape, and a main game before others', () => {
  const opened = BUILDERS.filter(({ name }) => name !== 'forecell').map((rules) => {
    const { name } = readGame(formatSolvitaire(rules, newGame(rules, 1).start.cards)).rules;
    return name === rules.name ? [] : [`${rules.name} as ${name}`];
  });
  expect(opened.flat()).toEqual(['bakers-game as freecell', 'streets-and-alleys as freecell', 'morehead as somerset']);
  expect(readGame(boardOf('eight-off')).rules.name).toBe('eight-off');
  expect(readGame(boardOf('beleaguered-castle').replace(/.*\n/, '')).rules.name).toBe('beleaguered-castle');
});

test("cells and foundations may be lists of lists, as in Solvitaire's printed deals", () => {
  const [seahaven, castle] = ['seahaven-towers', 'beleaguered-castle'].map((name) => newGame(gameNamed(name), 1));
  const open = ({ rules, start }: typeof castle, piles: object) =>
    readGame(JSON.stringify({ ...JSON.parse(formatSolvitaire(rules, start.cards)), ...piles })).start.cards;
  expect(open(seahaven, { cells: ['', ['2H'], ['6H'], ''] })).toEqual(seahaven.start.cards);
  expect(open(castle, { foundations: [['AC'], ['AH'], ['AS'], ['AD']] })).toEqual(castle.start.cards);
});

test('house rules apply to a deal from another program', () => {
  expect(readGame(board, { houseRules: 'worry-back=off' }).rules.worryBack).toBe(false);
});

test.each([
  [board.replace('6H', '6X'), '3:6 "6X" is not a card'],
  [board.replace(' 6H', ''), 'the deal lacks 6H'],
  [board.replace('6H', 'KC'), 'the deal has KC (K♣) twice'],
  [board.replace(': QD\n', ''), 'the deal has 9 columns'],
  [`Foundations: H-2\n${board}`, 'the position has AH (A♥) twice'],
  [`${boardOf('beleaguered-castle')}\x1b[0m`, 'terminal colour codes'],
  [boardOf('forecell').replace(/#.*/, ''), 'this deal could be Eight Off or ForeCell'],
  [boardOf('seahaven-towers').replace('2H', '2X'), '1:12 "2X" is not a card'],
  [boardOf('seahaven-towers').replace(/.*\n/, ''), 'the deal lacks 2H (2♥), 6H (6♥)'],
  ['{"tableau piles": []}', 'the deal has no cards'],
  ['{"tableau piles": [7]}', 'each pile must be a list of cards'],
  [solvitaire.replace('Jd', 'JD'), 'JD is face up, and lies under the face-down 7C'],
  [solvitaire.replace('{', '{"waste":["9D"],'), 'has 9D (9♦) twice'],
  [solvitaire.slice(0, -9), 'not one whole JSON object'],
])('faulty deal %# is refused with its cause', (text, fault) => {
  expect(faultIn(text)).toContain(fault);
});
