import { CELL, FOUNDATION, NO_CARD, WASTE, isSafeOn, stepCard, stepTarget } from '@patience/rules/kernel';
import type { Board, CardCode, PileCode, Step } from '@patience/rules/kernel';
import { cardsUnder, fitsOn, isFaceDown } from '../neighbours.js';
import { unseenCount } from '../unseen.js';
import { whereTo } from '../wording.js';

export const isCell = (pile: PileCode): boolean => pile >= CELL && pile < FOUNDATION;

/** What a move of a card does, as far as the player can tell before making it. */
export interface Effect {
  readonly card: CardCode;
  /** The top card of the run that it carries, or itself. */
  readonly tip: CardCode;
  readonly from: PileCode;
  readonly to: PileCode;
  /** How many cards lay under it. */
  readonly depth: number;
  /** The card that it goes onto in a column, and the face-up card that it uncovers. Either may be `NO_CARD`. */
  readonly onto: CardCode;
  readonly uncovers: CardCode;
  /** "onto 9♠", "up". */
  readonly where: string;
  /** Whether it turns up a hidden card, and whether it leaves one more column empty. */
  readonly reveals: boolean;
  readonly empties: boolean;
  /** Whether it lay in the waste, or on a face-up card that would not take it back. */
  readonly misplaced: boolean;
  readonly safe: boolean;
  readonly takesLastCell: boolean;
}

/** An effect, and its move's place in a plan, from 0. */
export interface PlannedEffect extends Effect {
  readonly at: number;
}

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
    from,
    to,
    depth: below.length,
    onto,
    uncovers,
    where: whereTo(board, step),
    reveals,
    empties: from < WASTE && under === NO_CARD && (to >= WASTE || onto !== NO_CARD),
    misplaced: from === WASTE || (uncovers !== NO_CARD && !fitsOn(board, card, uncovers)),
    safe: to === FOUNDATION && isSafeOn(board, card),
    takesLastCell: to === CELL && freeCells === 1,
  };
}

/** A plan, as far as its first move that shows a card. What follows that would depend on the card. */
export interface Trace {
  readonly steps: readonly Step[];
  /** Those of its moves that are not draws or redeals. */
  readonly effects: readonly PlannedEffect[];
  readonly showsCard: boolean;
}

/** Plays through a plan, and leaves the board as it was. */
export function traceOf(board: Board, plan: readonly Step[]): Trace {
  const unseen = unseenCount(board);
  const effects: PlannedEffect[] = [];
  const marks: number[] = [];
  for (const [at, step] of plan.entries()) {
    if (stepCard(step) !== NO_CARD) effects.push({ ...effectOf(board, step), at });
    marks.push(board.play(step));
    if (unseenCount(board) < unseen) break;
  }
  const showsCard = unseenCount(board) < unseen;
  board.takeBack(marks[0]);
  return { steps: plan.slice(0, marks.length), effects, showsCard };
}
