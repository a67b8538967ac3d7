import { GAMES, freecell, klondike, somerset, isBuilder } from '@patience/rules';
import { expect, test } from 'vitest';
import { eventsOf, foldEvent, legalMoves, newGame, perform, startGame, statusOf } from './index.js';

function after(rules, moves) {
  let game = newGame(rules, 5);
  for (let turn = 0; turn < moves; turn++) {
    const legal = legalMoves(rules, game.point.position);
    if (legal.length > 0) game = perform(game, { type: 'move', move: legal[(turn * 7) % legal.length] });
  }
  return game.point.position;
}

test.each(GAMES)('$title starts from a position, plays on, and restarts there', (rules) => {
  const position = after(rules, 3);
  const game = newGame(rules, position);
  expect(game.point).toMatchObject({ position, depth: 0 });
  expect(game.start).toMatchObject({ version: isBuilder(rules) ? 2 : 3, cards: position });
  expect(game.start.deal).toBeUndefined();
  const [move = 'draw'] = legalMoves(rules, position);
  const actor = startGame(rules, { deal: position });
  actor.send({ type: 'move', move });
  actor.send({ type: 'restart' });
  const stored = JSON.parse(JSON.stringify(eventsOf(actor.getSnapshot().context.game)));
  expect(stored.reduce((game, event) => foldEvent(game, event, GAMES), undefined).point.position).toEqual(position);
});

test('a position that is a fresh deal is stored as one, which earlier releases can read', () => {
  const { start, point } = newGame(freecell, 1);
  expect(newGame(freecell, point.position).start).toEqual({ ...start, deal: undefined, version: 1 });
});

test('a face-down card on top of a column turns up', () => {
  const position = after(klondike, 0);
  const covered = { ...position, faceDown: position.faceDown.with(1, 2) };
  expect(newGame(klondike, covered).point.position).toEqual(position);
});

test('a position with every card home is won', () => {
  const empty = { ...after(somerset, 0), columns: somerset.columns.map(() => []) };
  expect(statusOf(newGame(somerset, { ...empty, foundations: { C: 13, D: 13, H: 13, S: 13 } }))).toBe('won');
});

const open = after(somerset, 0);
const [[first], ...others] = open.columns;
const without = { ...open, columns: [[], ...others] };

test.each([
  [without, `lacks ${first}`],
  [{ ...open, foundations: { ...open.foundations, H: 1 } }, 'has AH (A♥) twice'],
  [{ ...open, foundations: { ...open.foundations, H: -1 } }, 'each foundation holds 0 to 13 cards'],
  [{ ...without, cells: [first] }, 'Somerset has no cards in cells'],
  [{ ...without, waste: [first] }, 'Somerset has no cards in the stock and waste'],
  [{ ...open, redeals: 1 }, 'Somerset has no redeals'],
  [{ ...open, faceDown: open.faceDown.with(3, 1) }, 'Somerset has no face-down cards in column 4'],
  [{ ...open, columns: [...open.columns, []] }, 'Somerset has 10 columns, and the position has 11'],
])('faulty position %# is refused with its cause', (position, cause) => {
  expect(() => newGame(somerset, position)).toThrow(cause);
});

test('a position cannot claim the number of a deal', () => {
  const { start } = newGame(somerset, after(somerset, 3));
  expect(() => foldEvent(undefined, { ...start, deal: 5 })).toThrow('the cards are not those of deal 5');
});
