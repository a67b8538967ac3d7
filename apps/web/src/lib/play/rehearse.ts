import { newGame, startGame } from '@patience/engine';
import { legalMoves, type Rules } from '@patience/rules';

const MOVES: number = 4;

/** Plays a few moves of a game that nobody sees, so that the player's first one does not run the engine cold. */
export function rehearse(rules: Rules): void {
  const actor = startGame(rules, { game: newGame(rules, 1), autoplay: true });
  for (let at = 0; at < MOVES; at++) {
    const [move] = legalMoves(rules, actor.getSnapshot().context.game.point.position);
    actor.send({ type: 'move', move, at });
  }
  actor.send({ type: 'undo' });
  actor.stop();
}
