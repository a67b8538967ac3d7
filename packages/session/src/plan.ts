import { isRefusal, perform, type AnyGame } from '@patience/engine';
import { describeMoveIn, unseenIn, viewOf, type AnyView, type Move } from '@patience/rules';

/** One step of a plan, to be pointed out on the table. */
export interface PlanStep {
  /** The table before the step. */
  readonly view: AnyView;
  readonly move: Move;
  /** "7♥ to column 3", "draw 4 times". */
  readonly text: string;
}

/**
 * A plan as steps to show, without changing the game. Draws in a row are one step. The steps end with the first move
 * that would show an unseen card, and before any that is illegal, so no view tells more than the present one.
 * @param shown Whether the player has been shown every card, as in a puzzle. Then no card ends the steps.
 */
export function stepsOf(game: AnyGame, plan: readonly Move[], shown: boolean = false): PlanStep[] {
  const unseen = shown ? 0 : unseenIn(game.point.position).length;
  const steps: PlanStep[] = [];
  let [before, draws] = [game, 0];
  for (const move of plan) {
    const view = viewOf(before.point.position);
    const after = perform(before, { type: 'move', move });
    if (unseenIn(before.point.position).length < unseen || isRefusal(after)) break;
    draws = move === 'draw' ? draws + 1 : 0;
    if (draws > 1) steps[steps.length - 1] = { ...steps[steps.length - 1], text: `draw ${draws} times` };
    else steps.push({ view, move, text: describeMoveIn(game.rules, move) });
    before = after;
  }
  return steps;
}
