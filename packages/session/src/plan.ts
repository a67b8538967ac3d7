import { isRefusal, perform, type AnyGame } from '@patience/engine';
import {
  cardLabel,
  cardsOf,
  describeMoveIn,
  drawnTo,
  unseenIn,
  viewOf,
  type AnyView,
  type Move,
} from '@patience/rules';

const isCardMove = (move: Move): boolean => cardsOf(move).length > 0;

/** One step of a plan, to be pointed out on the table. */
export interface PlanStep {
  /** The table before the step. */
  readonly view: AnyView;
  readonly move: Move;
  /** "7♥ to column 3", "draw to 6♠". */
  readonly text: string;
}

/**
 * A plan as steps to show, without changing the game. A run of draws is one step, with any redeal in it. The steps end with the first move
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
    const card = draws > 0 && isCardMove(move) && drawnTo(view, move);
    if (card) steps.splice(-draws, draws, { ...steps[steps.length - draws], text: `draw to ${cardLabel(card)}` });
    steps.push({ view, move, text: describeMoveIn(game.rules, move) });
    [before, draws] = [after, isCardMove(move) ? 0 : draws + 1];
  }
  return steps;
}

/** The moves of a plan's first step, which taking a hint plays: a run of draws up to a move of a card, or one move. */
export function firstStep(plan: readonly Move[]): Move[] {
  return plan.slice(0, Math.max(plan.findIndex(isCardMove), 1));
}
