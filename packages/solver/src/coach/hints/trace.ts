import { NO_CARD, WASTE, stepCard, type Board, type CardCode, type Step } from '@patience/rules/kernel';
import { effectOf } from '../effect.js';
import type { PlannedEffect } from '../facts.js';
import { unseenCount } from '../unseen.js';

/** A plan, as far as its first move that shows a card. What follows that would depend on the card. */
export interface Trace {
  readonly steps: readonly Step[];
  /** Those of its moves that are not draws or redeals. */
  readonly effects: readonly PlannedEffect[];
  /** The top card of the waste just before the first of those, or `NO_CARD`. */
  readonly drawnTo: CardCode;
  readonly showsCard: boolean;
}

/** Plays through a plan, and leaves the board as it was. */
export function traceOf(board: Board, plan: readonly Step[]): Trace {
  const unseen = unseenCount(board);
  const effects: PlannedEffect[] = [];
  const marks: number[] = [];
  let drawnTo = NO_CARD;
  for (const [at, step] of plan.entries()) {
    if (effects.length === 0) drawnTo = board.top[WASTE];
    if (stepCard(step) !== NO_CARD) effects.push({ ...effectOf(board, step), at });
    marks.push(board.play(step));
    if (unseenCount(board) < unseen) break;
  }
  const showsCard = unseenCount(board) < unseen;
  board.takeBack(marks[0]);
  return { steps: plan.slice(0, marks.length), effects, drawnTo, showsCard };
}
