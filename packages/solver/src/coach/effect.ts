// What a builder's move does, as far as the player can tell before making it. Nothing here reads a hidden card.
import { CELL, FOUNDATION, NO_CARD, WASTE, isSafeOn, stepCard, stepTarget } from '@patience/rules/kernel';
import type { Board, CardCode, PileCode, Step } from '@patience/rules/kernel';
import { cardsUnder, fitsOn, isFaceDown } from './neighbours.js';
import { named, say, type Part, type Phrase } from './phrase.js';
import { unseenCount } from './unseen.js';

export interface Effect {
  readonly step: Step;
  /** The move's place in its plan, from 0. */
  readonly at: number;
  readonly card: CardCode;
  /** The top card of the run that moves. For a single card, it is that card. */
  readonly tip: CardCode;
  /** Whether the move can be made whatever lies on its card, so that uncovering the card does nothing for it. */
  readonly carriesAny: boolean;
  readonly from: PileCode;
  readonly to: PileCode;
  readonly under: readonly CardCode[];
  /** The card that it goes onto in a column, and the face-up card that it uncovers. Either may be `NO_CARD`. */
  readonly onto: CardCode;
  readonly uncovers: CardCode;
  /** Whether it turns up a hidden card, and whether it leaves one more column empty. */
  readonly reveals: boolean;
  readonly empties: boolean;
  /** Whether it lay in the waste, or on a face-up card that would not take it back. */
  readonly misplaced: boolean;
  readonly safe: boolean;
  readonly takesLastCell: boolean;
}

export const isCell = (pile: PileCode): boolean => pile >= CELL && pile < FOUNDATION;

/** What a move of a card is about to do. A draw or a redeal has no effect. */
export function effectOf(board: Board, step: Step, at: number = 0): Effect | undefined {
  const [card, to] = [stepCard(step), stepTarget(step)];
  if (card === NO_CARD) return undefined;
  const from = board.pile[card];
  const under = cardsUnder(board, card);
  const below = under.at(-1) ?? NO_CARD;
  const reveals = below !== NO_CARD && isFaceDown(board, below);
  const uncovers = reveals ? NO_CARD : below;
  const onto = to < WASTE ? board.top[to] : NO_CARD;
  const freeCells = board.height.subarray(CELL, CELL + board.rules.cells).filter((height) => height === 0).length;
  return {
    step,
    at,
    card,
    tip: from < WASTE ? board.top[from] : card,
    carriesAny: board.rules.lift === 'any-cards' && from < WASTE && to < WASTE,
    from,
    to,
    under,
    onto,
    uncovers,
    reveals,
    empties: from < WASTE && below === NO_CARD && (to >= WASTE || onto !== NO_CARD),
    misplaced: from === WASTE || (uncovers !== NO_CARD && !fitsOn(board, card, uncovers)),
    safe: to === FOUNDATION && isSafeOn(board, card),
    takesLastCell: to === CELL && freeCells === 1,
  };
}

/** A plan, as far as its first move that shows a card. What follows that would depend on the card. */
export interface Trace {
  readonly steps: readonly Step[];
  /** Those of its moves that are not draws or redeals. */
  readonly effects: readonly Effect[];
  /** The top card of the waste just before the first of those, or `NO_CARD`. */
  readonly drawnTo: CardCode;
  readonly showsCard: boolean;
}

/** Plays through a plan, and leaves the board as it was. */
export function traceOf(board: Board, plan: readonly Step[]): Trace {
  const unseen = unseenCount(board);
  const effects: Effect[] = [];
  const marks: number[] = [];
  let drawnTo = NO_CARD;
  for (const [at, step] of plan.entries()) {
    if (effects.length === 0) drawnTo = board.top[WASTE];
    const effect = effectOf(board, step, at);
    if (effect) effects.push(effect);
    marks.push(board.play(step));
    if (unseenCount(board) < unseen) break;
  }
  const showsCard = unseenCount(board) < unseen;
  board.takeBack(marks[0]);
  return { steps: plan.slice(0, marks.length), effects, drawnTo, showsCard };
}

/** Says where a move takes its card, as in "home" or "onto 9♠". */
export function where({ to, onto }: Effect): Part {
  if (to === FOUNDATION) return 'home';
  if (to === CELL) return 'to a cell';
  return onto === NO_CARD ? 'to an empty column' : say`onto ${named(onto)}`;
}

export const cardTo = (move: Effect): Phrase => say`${named(move.card)} ${where(move)}`;
