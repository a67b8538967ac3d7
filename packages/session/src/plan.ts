import { isRefusal, perform, type Game } from '@patience/engine';
import { describeMove, viewOf, type Move, type View } from '@patience/rules';

/** One step of a plan, to be pointed out on the table. */
export interface PlanStep {
  /** The table before the step. */
  readonly view: View;
  readonly move: Move;
  /** "7♥ to column 3", "draw 4 times". */
  readonly text: string;
}

function unseenIn({ columns, stock, seenStock }: View): number {
  return columns.reduce((count, { faceDown }) => count + faceDown, seenStock ? 0 : stock);
}

/**
 * A plan as steps to show, without changing the game. Draws in a row are one step. The steps end with the first move
 * that would show an unseen card, and before any that is illegal, so no view tells more than the present one.
 */
export function stepsOf(game: Game, plan: readonly Move[]): PlanStep[] {
  const unseen = unseenIn(viewOf(game.point.position));
  const steps: PlanStep[] = [];
  let [before, draws] = [game, 0];
  for (const move of plan) {
    const view = viewOf(before.point.position);
    const after = perform(before, { type: 'move', move });
    if (unseenIn(view) < unseen || isRefusal(after)) break;
    draws = move === 'draw' ? draws + 1 : 0;
    if (draws > 1) steps[steps.length - 1] = { ...steps[steps.length - 1], text: `draw ${draws} times` };
    else steps.push({ view, move, text: describeMove(move) });
    before = after;
  }
  return steps;
}
