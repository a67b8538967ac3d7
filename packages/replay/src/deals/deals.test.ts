import { GAMES, newGame, pasSeul, somerset } from '@patience/engine';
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
  expect(readGame(text).start).toMatchObject({ rules: somerset, cards });
});

test("Solvitaire's stock is drawn from its end, its tens are 10, and its face-down suits are lower case", () => {
  const { 'tableau piles': piles, stock } = JSON.parse(solvitaire);
  expect(piles[0]).toEqual(['Jd', '7c', 'AD']);
  expect(stock.slice(-2)).toEqual(['QD', '9D']);
  expect(stock).toContain('10S');
});

test.each(GAMES)("$title round-trips through Solvitaire's JSON, however it is laid out", (rules) => {
  const { cards } = newGame(rules, 617).start;
  const text = formatSolvitaire(rules, cards);
  const pretty = JSON.stringify({ waste: [], foundations: [[], [], [], []], ...JSON.parse(text) }, null, 2);
  const numbered = text.replaceAll('"A', '"1').replaceAll('"J', '"11').replaceAll('"K', '"13');
  for (const form of [text, pretty, numbered]) expect(readGame(form).start).toMatchObject({ rules, cards });
});

test('house rules apply to a deal from another program', () => {
  expect(readGame(board, { houseRules: 'worry-back=off' }).rules.worryBack).toBe(false);
});

test.each([
  [board.replace('6H', '6X'), '3:6 "6X" is not a card'],
  [board.replace(' 6H', ''), 'the deal lacks 6H'],
  [board.replace('6H', 'KC'), 'the deal has KC (K♣) twice'],
  [board.replace(': QD\n', ''), 'the deal has 9 columns'],
  [`Foundations: H-2\n${board}`, '1:1 only a fresh deal can be read'],
  ['{"tableau piles": []}', 'the deal has no cards'],
  ['{"tableau piles": [7]}', 'each pile must be a list of cards'],
  [solvitaire.replace('Jd', 'JD'), '"JD" is face up, and Pas Seul deals it the other way'],
  [solvitaire.replace('{', '{"waste":["9D"],'), 'with nothing in "waste"'],
  [solvitaire.slice(0, -9), 'not one whole JSON object'],
])('faulty deal %# is refused with its cause', (text, fault) => {
  expect(faultIn(text)).toContain(fault);
});
