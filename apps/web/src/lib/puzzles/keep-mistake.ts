import type { Summary } from '$lib/storage/summary.js';
import { newGame } from '@patience/engine';
import type { Tree } from '@patience/replay';
import { puzzleOfMistake } from '@patience/session';
import type { Review } from '@patience/solver';
import { addMistakes } from './mistakes.js';
import { workerReferee } from './referee.js';

/**
 * Keeps the mistake that lost one of the player's games as a puzzle, if the review found one.
 * @param branch Where the reviewed line leaves the game as it was played, if it does.
 */
export async function keepMistake(own: Summary, tree: Tree, review?: Review, branch = Infinity): Promise<void> {
  const moveNumber = review?.losingMove;
  if (!moveNumber || moveNumber >= branch) return;
  try {
    const puzzle = await puzzleOfMistake(workerReferee(), tree.game, review);
    if (typeof puzzle === 'string') return;
    const [id, { start }] = [`${own.id}.${tree.mainLine[moveNumber].id}`, newGame(puzzle.rules, puzzle.position)];
    addMistakes({ id, start, move: puzzle.tempting, deal: own.deal, moveNumber, found: Date.now() });
  } catch {
    // The solver or the storage has failed. The game is still there, and its next review tries again.
  }
}
