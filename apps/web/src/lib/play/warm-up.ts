import { newGame } from '@patience/engine';
import { legalMoves, type AnyRules } from '@patience/rules';
import { GameSession } from '@patience/session';

const MOVES: number = 4;

/** Plays a few moves of a game that nobody sees, so that the player's first one does not run the engine cold. */
export function warmUp(rules: AnyRules): void {
  const session = new GameSession(newGame(rules, 1), { autoplay: true, clock: performance });
  for (let count = 0; count < MOVES; count++) {
    const move = legalMoves(rules, session.game.point.position).at(0);
    if (move) session.send({ type: 'move', move });
  }
  session.send({ type: 'undo' });
}
