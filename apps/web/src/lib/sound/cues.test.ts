import { newGame, perform, statusOf, type Game } from '@patience/engine';
import { endsOf, klondike, rankOf, viewOf } from '@patience/rules';
import { solve } from '@patience/solver';
import { expect, it } from 'vitest';
import { pilesIn } from '../games/piles.js';
import { cueFor } from './cues.js';

it('gives each move of a win its sound, and the same table none', () => {
  let game = newGame(klondike, 1);
  const { moves } = solve(klondike, game.point.position, { shorten: false });
  const piles = () => pilesIn(klondike, viewOf(game.point.position));
  const heard = moves.map((move) => {
    const before = piles();
    expect(cueFor(before, piles(), statusOf(game) === 'won')).toBeUndefined();
    game = perform(game, { type: 'move', move }) as Game;
    return cueFor(before, piles(), statusOf(game) === 'won');
  });
  const expected = moves.map((move) =>
    move.endsWith('-f') ? { home: rankOf(endsOf(move).card!) } : move.includes('-') ? 'place' : move,
  );
  expect(heard).toEqual([...expected.slice(0, -1), 'win']);
  expect(heard).toContain('redeal');
});
