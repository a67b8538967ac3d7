import { DRAW, FOUNDATION, NO_CARD, NO_STEP, check, stepCard, stepOf, stepTarget } from '@patience/rules/kernel';
import type { Board, CardCode, Step } from '@patience/rules/kernel';

/** A move that names its target card, like `7H-8S`, so that it means the same however the columns are ordered. */
export type RelativeMove = number;

/** Where a move sends its card: onto a card, or to one of these. */
export const SPACE: number = NO_CARD;
export const HOME: number = NO_CARD + 1;

const DRAWING: RelativeMove = -1;

export const moveOf = (card: CardCode, onto: number): RelativeMove => card | (onto << 6);

/** A move's card and its target. A draw has neither: its card is none of the 52. */
export const cardIn = (move: RelativeMove): CardCode => move & 63;
export const targetIn = (move: RelativeMove): number => move >> 6;

export function toRelative(board: Board, step: Step): RelativeMove {
  if (step === DRAW) return DRAWING;
  const to = stepTarget(step);
  return moveOf(stepCard(step), to === FOUNDATION ? HOME : board.top[to]);
}

/** The legal step that makes a relative move on this board, or `NO_STEP`. */
export function toStep(board: Board, move: RelativeMove): Step {
  let step = DRAW;
  if (move !== DRAWING) {
    const onto = targetIn(move);
    let to = 0;
    if (onto === HOME) to = FOUNDATION;
    else while (to < board.columns && board.top[to] !== onto) to++;
    step = stepOf(cardIn(move), to);
  }
  return check(board, step) ? NO_STEP : step;
}

/** A legal move of a card onto another, or `NO_STEP`. */
export function ontoParent(board: Board, card: CardCode): Step {
  for (let to = 0; to < board.columns; to++) {
    if (board.top[to] !== NO_CARD && !check(board, stepOf(card, to))) return stepOf(card, to);
  }
  return NO_STEP;
}
