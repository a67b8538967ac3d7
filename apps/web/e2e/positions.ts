// Games in particular states, found by seeded play so that no test depends on the solver's choice of moves.
import { newGame, statusOf, type Game } from '@patience/engine';
import { finishingMoves, legalMoves, somerset, type Move, type Rules } from '@patience/rules';
import { after, winningMoves } from './table.js';

export function seeded(seed: number) {
  return (below: number) => ((seed = (Math.imul(seed, 1103515245) + 12345) >>> 0) >>> 8) % below;
}

/** The first game reached by random moves on a deal that passes a test. */
export function wander(rules: Rules, deal: number, wanted: (game: Game) => boolean): Game {
  const random = seeded(deal);
  for (let tries = 0; tries < 1000; tries++) {
    let game = newGame(rules, deal);
    while (statusOf(game) === 'playing' && game.point.depth < 80) {
      const legal = legalMoves(rules, game.point.position);
      game = after(game, legal[random(legal.length)]);
      if (wanted(game)) return game;
    }
  }
  throw new Error('random play found no such game');
}

/** Somerset, deal 2, one move from the point where it can finish by itself. */
export function nearlyWon(): { game: Game; move: Move } {
  let game = newGame(somerset, 2);
  for (const move of winningMoves(somerset, 2)) {
    const next = after(game, move);
    if (finishingMoves(somerset, next.point.position)) return { game, move };
    game = next;
  }
  throw new Error('the win has no finish');
}
