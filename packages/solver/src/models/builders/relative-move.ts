import { CELL, FOUNDATION, NO_CARD, NO_STEP, check, stepCard, stepOf, stepTarget } from '@patience/rules/kernel';
import type { Board, CardCode, Step } from '@patience/rules/kernel';

/**
 * A move that names its target card, like `7H-8S`, so that it means the same however the columns are ordered.
 * A draw or a redeal is its step, negated.
 */
export type RelativeMove = number;

/** Where a move sends its card: onto a card, or to one of these. */
export const SPACE: number = NO_CARD;
export const HOME: number = NO_CARD + 1;
export const FREE_CELL: number = NO_CARD + 2;

export const moveOf = (card: CardCode, onto: number): RelativeMove => card | (onto << 6);

/** A move's card and its target. A draw or a redeal has `NO_CARD`, and a target that is none of the above. */
export const cardIn = (move: RelativeMove): CardCode => (move < 0 ? NO_CARD : move & 63);
export const targetIn = (move: RelativeMove): number => move >> 6;

export function toRelative(board: Board, step: Step): RelativeMove {
  if (stepCard(step) === NO_CARD) return -step;
  const to = stepTarget(step);
  return moveOf(stepCard(step), to === FOUNDATION ? HOME : to === CELL ? FREE_CELL : board.top[to]);
}

/** The legal step that makes a relative move on this board, or `NO_STEP`. */
export function toStep(board: Board, move: RelativeMove): Step {
  let step = -move;
  if (move >= 0) {
    const onto = targetIn(move);
    let to = 0;
    if (onto > SPACE) to = onto === HOME ? FOUNDATION : CELL;
    else while (to < board.columns && board.top[to] !== onto) to++;
    step = stepOf(cardIn(move), to);
  }
  return check(board, step) ? NO_STEP : step;
}

/** A legal move of a card onto another or, if there is none, its move to a space, which may not be legal. */
export function placing(board: Board, card: CardCode): RelativeMove {
  for (let to = 0; to < board.columns; to++) {
    if (board.top[to] !== NO_CARD && !check(board, stepOf(card, to))) return moveOf(card, board.top[to]);
  }
  return moveOf(card, SPACE);
}

/** The card that lies on a card of a column, or `NO_CARD`. */
export function childOn({ cards, index, pile, top }: Board, card: CardCode): CardCode {
  return top[pile[card]] === card ? NO_CARD : cards[(pile[card] << 6) + index[card] + 1];
}
