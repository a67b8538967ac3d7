import { DECK } from '@patience/rules';
import { freeze } from 'immer';
import { expect, test } from 'vitest';
import { defineGame, eventsOf, legalMoves, newGame, pasSeul, perform, pointAt, startGame } from './index.js';

test('a deeply frozen game plays on, with or without an actor', () => {
  let game = newGame(pasSeul, 1);
  for (let round = 0; round < 40; round++) {
    for (const command of [{ type: 'move', move: 'draw' }, { type: 'undo' }])
      game = perform(freeze(game, true), command);
  }
  const actor = startGame(pasSeul, { game: freeze(game, true) });
  actor.send({ type: 'redo' });
  expect(actor.getSnapshot().context.game.point.position.waste).toEqual(['9D']);
});

test('a game that is held never changes, however play goes on from it', () => {
  const held = newGame(pasSeul, 1);
  const before = JSON.stringify(held);
  const drawn = perform(held, { type: 'move', move: 'draw' });
  const built = perform(held, { type: 'move', move: '2S-4' });
  expect(JSON.stringify(held)).toBe(before);
  expect([drawn, built].map((game) => eventsOf(game, held.log.length)[0].move)).toEqual(['draw', '2S-4']);
});

test('every position of a very long game can be had again, and the game stays small @long', () => {
  const rules = defineGame({ name: 'roomy', columns: [13, 13, 13, 13, 0, 0], faceDown: [12, 12, 12, 12, 0, 0] });
  const columns = [...'CDHS'].map((suit) => DECK.filter((card) => card[1] === suit).reverse());
  let game = newGame(rules, { columns: [...columns, [], []], stock: [] });
  const seen = new Map();
  let earlier;
  for (let turn = 1; game.log.length < 34_000; turn++) {
    // A card goes home now and then. Between times, one card goes from space to space.
    const legal = legalMoves(rules, game.point.position);
    const home = turn % 1999 === 0 && legal.find((move) => /[DHS]-f/.test(move));
    const move = home || legal.find((move) => /^AC-[56]/.test(move));
    game = perform(game, turn % 11 === 0 ? { type: 'undo' } : { type: 'move', move });
    if (game.log.length <= 20_000) earlier = game;
    seen.set(game.log.length - 1, JSON.stringify(game.point.position));
  }
  expect(eventsOf(game, 20_000).some(({ type }) => type === 'turn-up')).toBe(true);
  expect([...seen].filter(([index, position]) => JSON.stringify(pointAt(game, index).position) !== position)).toEqual(
    [],
  );
  expect((JSON.stringify(game).length - JSON.stringify(earlier).length) / 14_000).toBeLessThan(250);
}, 60_000);
