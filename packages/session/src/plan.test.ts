import { newGame, perform, type Game } from '@patience/engine';
import { klondike, somerset, viewOf, type Move } from '@patience/rules';
import { solve } from '@patience/solver';
import { expect, test } from 'vitest';
import { firstStep, stepsOf } from './index.js';

const after = (game: Game, moves: readonly Move[]) =>
  moves.reduce((before, move) => perform(before, { type: 'move', move }) as Game, game);

test('each step has the table before its move, and an illegal move ends the steps', () => {
  const game = newGame(somerset, 9);
  expect(stepsOf(game, ['8C-4', '7H-4', 'KH-1', '4D-1'])).toEqual([
    { view: viewOf(game.point.position), move: '8C-4', text: '8♣ to column 4' },
    { view: viewOf(after(game, ['8C-4']).point.position), move: '7H-4', text: '7♥ to column 4' },
  ]);
});

test('the steps of a win that knows every card stop at the first unseen one', () => {
  for (const deal of [100001, 100003, 100005]) {
    const game = newGame(klondike, deal);
    const { columns, faceDown, stock } = game.point.position;
    const unseen = [...stock, ...columns.flatMap((cards, column) => cards.slice(0, faceDown[column]))];
    const steps = stepsOf(game, solve(klondike, game.point.position).moves);
    expect(steps.length).toBeGreaterThan(0);
    for (const card of unseen) expect(JSON.stringify(steps)).not.toContain(`"${card}`);
  }
});

test('draws through a stock that has been seen are one step, with their redeal', () => {
  const game = after(newGame(klondike, 2), Array(24).fill('draw'));
  const plan: Move[] = ['redeal', 'draw', 'draw', 'draw', 'AC-f'];
  expect(stepsOf(game, plan).map(({ move, text }) => [move, text])).toEqual([
    ['redeal', 'draw to A♣'],
    ['AC-f', 'A♣ to its foundation'],
  ]);
  expect([firstStep(plan), firstStep(['AC-f', 'draw']), firstStep(['draw'])]).toEqual([
    plan.slice(0, -1),
    ['AC-f'],
    ['draw'],
  ]);
});

test('the steps go on through the stock once the player has been shown its cards', () => {
  const plan: Move[] = ['draw', 'draw', 'draw', 'AC-f'];
  const textsOf = (shown: boolean) => stepsOf(newGame(klondike, 2), plan, shown).map(({ text }) => text);
  expect([textsOf(false), textsOf(true)]).toEqual([['draw a card'], ['draw to A♣', 'A♣ to its foundation']]);
});
