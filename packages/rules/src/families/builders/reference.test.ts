import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SUITS, cardOf, checkMove, dealPosition, gameNamed, legalMoves, withHouseRules } from '../../index.js';
import { Board, encodeMove } from './kernel/index.js';

const fixture = (name) =>
  readFileSync(new URL(`../../../fixtures/${name}`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const columnsOf = ({ columns, faceDown }) =>
  columns.map((cards, column) => cards.map((card, at) => (at < faceDown[column] ? `<${card}>` : card)).join(' '));

test.each(fixture('deals.jsonl'))("$game deal $deal is PySolFC's", ({ game, deal, columns, stock = '' }) => {
  const position = dealPosition(gameNamed(game), deal);
  expect(columnsOf(position)).toEqual(columns);
  expect(position.stock.join(' ')).toBe(stock);
});

test.each(fixture('playouts.jsonl'))("$game playout $deal has PySolFC's legal moves", ({ game, deal, steps, end }) => {
  const rules = gameNamed(game);
  const board = new Board(rules, dealPosition(rules, deal));
  const legal = () => legalMoves(rules, board.toPosition()).sort().join(' ');
  board.settle();
  for (const step of steps) {
    expect(legal()).toBe(step.legal);
    expect(checkMove(rules, board.toPosition(), step.play)).toBeUndefined();
    board.play(encodeMove(step.play));
  }
  const position = board.toPosition();
  const started = SUITS.filter((suit) => position.foundations[suit] > 0);
  expect({
    columns: columnsOf(position),
    foundations: started.map((suit) => cardOf(position.foundations[suit], suit)).join(' '),
    waste: position.waste.join(' '),
    stock: position.stock.join(' '),
    legal: legal(),
  }).toEqual({ waste: '', stock: '', ...end });
});

const yukonPlayouts = fixture('playouts-families.jsonl').filter(({ game }) => game === 'yukon');

test.each([...fixture('playouts-klondike-freecell.jsonl'), ...yukonPlayouts])(
  "$game $rules playout $deal has PySolFC's legal moves",
  ({ game, rules: settings, deal, steps, end }) => {
    const rules = withHouseRules(gameNamed(game), settings);
    const board = new Board(rules, dealPosition(rules, deal));
    const legal = () => legalMoves(rules, board.toPosition()).sort().join(' ');
    for (const step of steps) {
      expect(legal()).toBe(step.legal);
      expect(checkMove(rules, board.toPosition(), step.play)).toBeUndefined();
      board.play(encodeMove(step.play));
    }
    expect(legal()).toBe(end.legal);
  },
);
