import { CELL, FOUNDATION, NO_CARD, WASTE, isSafeOn, stepCard, stepTarget } from '@patience/rules/kernel';
import type { Board, PileCode, Step } from '@patience/rules/kernel';
import type { Effect } from './facts.js';
import { cardsUnder, fitsOn, isFaceDown } from './neighbours.js';

export const isCell = (pile: PileCode): boolean => pile >= CELL && pile < FOUNDATION;

/** Finds what a move of a card is about to do. It reads no hidden card. */
export function effectOf(board: Board, step: Step): Effect {
  const [card, to] = [stepCard(step), stepTarget(step)];
  const from = board.pile[card];
  const below = cardsUnder(board, card);
  const under = below.at(-1) ?? NO_CARD;
  const reveals = under !== NO_CARD && isFaceDown(board, under);
  const uncovers = reveals ? NO_CARD : under;
  const onto = to < WASTE ? board.top[to] : NO_CARD;
  const freeCells = board.height.subarray(CELL, CELL + board.rules.cells).filter((height) => height === 0).length;
  return {
    card,
    tip: from < WASTE ? board.top[from] : card,
    carriesAny: board.rules.lift === 'any-cards' && from < WASTE && to < WASTE,
    from,
    to,
    depth: below.length,
    onto,
    uncovers,
    reveals,
    empties: from < WASTE && under === NO_CARD && (to >= WASTE || onto !== NO_CARD),
    misplaced: from === WASTE || (uncovers !== NO_CARD && !fitsOn(board, card, uncovers)),
    safe: to === FOUNDATION && isSafeOn(board, card),
    takesLastCell: to === CELL && freeCells === 1,
  };
}
