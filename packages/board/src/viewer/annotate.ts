import { PatienceError, eventsOf, isRefusal, newGame, perform, type Command, type Game } from '@patience/engine';
import { replayEvents, type TreeNode } from '@patience/replay';

/** @throws PatienceError, in a player's words, at the first command that is refused. */
function performAll(game: Game, commands: readonly Command[]): Game {
  return commands.reduce((before, command) => {
    const after = perform(before, command);
    if (isRefusal(after)) throw new PatienceError('illegal', after.message);
    return after;
  }, game);
}

/**
 * Adds moves or comments at any node, then goes back to where the game stood, so that its main line
 * and its result stay as they were. A resigned game takes no more events, so it resigns again afterwards.
 * @throws PatienceError if one is refused.
 */
export function annotate(game: Game, node: TreeNode, additions: readonly Command[]): Game {
  const open = game.resigned ? replayEvents(eventsOf(game).filter(({ type }) => type !== 'resign')) : game;
  const commands: Command[] = [{ type: 'jump', to: node.id }, ...additions, { type: 'jump', to: game.point.id }];
  return performAll(open, game.resigned ? [...commands, { type: 'resign' }] : commands);
}

/** A new game on the same deal that has made these nodes' moves, and knows nothing of what followed. */
export function gameAlong({ rules, start }: Game, line: readonly TreeNode[]): Game {
  const moves = line.flatMap(({ move }): Command[] => (move ? [{ type: 'move', move }] : []));
  return performAll(newGame(rules, start.deal ?? start.cards), moves);
}
