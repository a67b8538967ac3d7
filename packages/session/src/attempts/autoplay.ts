// Autoplay for a line that is kept as bare moves, as a replay's variation is.
import { gameAfter, settle, type AnyGame } from '@patience/engine';
import type { Move } from '@patience/rules';

/** A move, and those that autoplay makes after it at the table. @throws PatienceError if the move is illegal. */
export function withAutoplay(game: AnyGame, move: Move): Move[] {
  const moves = [move];
  settle(gameAfter(game, move), 'safe-then-finish', (event) => event.type === 'move' && moves.push(event.move));
  return moves;
}

/** The index of the last move of a line that the player chose, taking it that autoplay made all those that it would. */
export function lastChosen(start: AnyGame, moves: readonly Move[]): number {
  let [game, chosen] = [start, -1];
  let expected: Move[] = [];
  for (const [index, move] of moves.entries()) {
    if (move !== expected[index - chosen]) [chosen, expected] = [index, withAutoplay(game, move)];
    game = gameAfter(game, move);
  }
  return chosen;
}
