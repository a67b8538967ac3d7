import { DRAW, FOUNDATION, NO_CARD, NO_STEP, check, stepCard, stepOf, stepTarget } from '@patience/rules/kernel';
import type { Board, CardCode, Step } from '@patience/rules/kernel';

/** A move that names no column, so that it means the same however the columns are ordered. */
export type Intent = number;

/** Where an intent sends its card: onto a card, or to one of these. */
export const SPACE: number = NO_CARD;
export const HOME: number = NO_CARD + 1;

const DRAWING: Intent = -1;

export const intentOf = (card: CardCode, onto: number): Intent => card | (onto << 6);

/** An intent's card and its target. A draw has neither: its card is none of the 52. */
export const cardIn = (intent: Intent): CardCode => intent & 63;
export const targetIn = (intent: Intent): number => intent >> 6;

export function intend(board: Board, step: Step): Intent {
  if (step === DRAW) return DRAWING;
  const to = stepTarget(step);
  return intentOf(stepCard(step), to === FOUNDATION ? HOME : board.top[to]);
}

/** The legal move that carries out an intent, or `NO_STEP`. */
export function resolve(board: Board, intent: Intent): Step {
  let step = DRAW;
  if (intent !== DRAWING) {
    const onto = targetIn(intent);
    let to = 0;
    if (onto === HOME) to = FOUNDATION;
    else while (to < board.columns && board.top[to] !== onto) to++;
    step = stepOf(cardIn(intent), to);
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
