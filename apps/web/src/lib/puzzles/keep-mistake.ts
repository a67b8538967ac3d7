import { ask } from '$lib/solver/client.js';
import type { Summary } from '$lib/storage/summary.js';
import { newGame } from '@patience/engine';
import type { TreeNode } from '@patience/replay';
import type { Rules } from '@patience/rules';
import type { Review } from '@patience/solver';
import { withCardsShown } from '@patience/solver/puzzles';
import { addMistakes } from './mistakes.js';

interface Reviewed {
  readonly rules: Rules;
  readonly line: readonly TreeNode[];
  readonly review: Review | undefined;
  /** Where the line leaves the game as it was played, if it does. */
  readonly branch: number | undefined;
}

/** Makes a puzzle of the move that lost one of the player's games, if the review calls it a mistake and not bad luck. */
export async function keepMistake(own: Summary, { rules, line, review, branch = Infinity }: Reviewed): Promise<void> {
  const moveNumber = review?.blame === 'mistake' && review.losingMove;
  if (!moveNumber || moveNumber >= branch) return;
  const { id, move } = line[moveNumber];
  const position = withCardsShown(rules, line[moveNumber - 1].position);
  try {
    // A card that is turned up can join a run, which might save the game.
    if (!move || !(await ask('explain', [rules, position, move]))) return;
    const { start } = newGame(rules, position);
    addMistakes({ id: `${own.id}.${id}`, start, move, deal: own.deal, moveNumber, found: Date.now() });
  } catch {
    // The solver or the storage has failed. The game is still there, and its next review tries again.
  }
}
