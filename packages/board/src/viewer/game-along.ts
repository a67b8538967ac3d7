import { newGame, perform, type AnyGame, type Move } from '@patience/engine';

/** A new game on the same deal that has made these legal moves, and knows nothing of what followed. */
export function gameAlong({ rules, start }: AnyGame, moves: readonly Move[]): AnyGame {
  const dealt = newGame(rules, start.deal ?? start.cards);
  return moves.reduce((game, move) => perform(game, { type: 'move', move }) as AnyGame, dealt);
}
