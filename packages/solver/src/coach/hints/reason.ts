import { DECK, cardLabel } from '@patience/rules';
import { CELL, DRAW, FOUNDATION, NO_CARD, REDEAL, WASTE, isSafeOn, stepCard, stepTarget } from '@patience/rules/kernel';
import type { Board, Step } from '@patience/rules/kernel';
import { unseenInStock } from '../unseen.js';

/** What a move gains: said of the move itself, and of one that prepares it. */
interface Gain {
  readonly itself: string;
  readonly prepared: string;
}

function gainOf(board: Board, step: Step): Gain | undefined {
  if (step === DRAW && unseenInStock(board) > 0) {
    const free = board.rules.redeals === 'unlimited';
    return {
      itself: free ? 'Looks through the stock, which costs nothing' : 'Nothing is better than a new card',
      prepared: 'Gets ready for the next card',
    };
  }
  if (step === DRAW || step === REDEAL) return undefined;
  const card = stepCard(step);
  const label = cardLabel(DECK[card]);
  const from = board.pile[card];
  const to = stepTarget(step);
  if (from === FOUNDATION || (from >= CELL && to !== FOUNDATION)) return undefined;
  const index = board.index[card];
  if (index > 0 && index === board.faceDown[from]) {
    return { itself: 'Turns up a hidden card', prepared: `Lets ${label} move off a hidden card` };
  }
  if (to === FOUNDATION) {
    const itself = isSafeOn(board, card) ? `${label} is safe to go up` : 'Builds up a foundation';
    return { itself, prepared: `Clears the way for ${label} to go up` };
  }
  if (from === WASTE) return { itself: 'Takes a card out of the waste', prepared: `Makes a place for ${label}` };
  if (index === 0) {
    const emptying = { itself: `Empties column ${from + 1}`, prepared: `Helps to empty column ${from + 1}` };
    return to !== CELL && board.top[to] === NO_CARD ? undefined : emptying;
  }
  const under = board.cards[(from << 6) + index - 1];
  if (board.tables.fits[(card << 6) | under]) return undefined;
  return { itself: `Uncovers ${cardLabel(DECK[under])}`, prepared: `Makes a place for ${label}` };
}

/** Why to play a plan's first move: the first thing that the plan gains. This plays the plan on the board. */
export function reasonFor(board: Board, plan: readonly Step[]): string {
  for (const [index, step] of plan.entries()) {
    const gain = gainOf(board, step);
    const card = stepCard(step);
    if (index > 0 && stepCard(plan[0]) === NO_CARD && card !== NO_CARD && board.pile[card] === WASTE) {
      return `Goes through the stock to ${cardLabel(DECK[card])}`;
    }
    if (gain) return index === 0 ? gain.itself : gain.prepared;
    board.play(step);
  }
  throw new Error('a plan ends in a gain');
}
