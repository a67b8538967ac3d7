import { hasRedeal, type Rules } from '../rules.js';
import type { Board } from './board.js';
import { FOUNDATION, NO_STEP, STOCK, WASTE, rankAt, stepOf, suitAt, type CardCode, type Step } from './codes.js';
import { isNext } from './legal.js';
import type { Tables } from './tables.js';

/** The part of a game's tables that decides whether a card is safe. */
export interface SafetyRules extends Pick<Tables, 'takes'> {
  readonly rules: Pick<Rules, 'worryBack' | 'draw' | 'lift'>;
}

function allReach(foundations: Uint8Array, suits: number, rank: number): boolean {
  for (let suit = 0; suit < 4; suit++) if (suits & (1 << suit) && foundations[suit] < rank) return false;
  return true;
}

/**
 * Whether sending a card to its foundation can never turn a winnable position into an unwinnable one.
 * Autoplay, taps and the solver share this one definition.
 *
 * A card in a column is only of use to hold another. It is not missed when
 * - each card that it could hold, and each that those could hold, is home or can go home in place of being held
 *   (for alternate colours: at most two above the other colour and three above its twin; Blake and Gent, 5.4.1); or
 * - each card that it could hold is home, and cannot come back.
 *
 * Where any cards move together, a card that could go home may be under others, and need holding all the same. So
 * there each card that it could hold must be home and, if those can come back, each card that they could hold.
 *
 * While a last-resort draw remains, going home can uncover a move that bars the draw, and a player might rather
 * cover the card. So it is safe only if nothing can stay on it: then it must go home before the next draw anyway.
 */
export function isSafe({ rules, takes }: SafetyRules, foundations: Uint8Array, card: CardCode, stock: number): boolean {
  const rank = rankAt(card);
  const held = takes[suitAt(card)];
  if (!rules.worryBack && allReach(foundations, held, rank - 1)) return true;
  if (stock > 0 && rules.draw === 'last-resort') return allReach(foundations, 0b1111, rank - 1);
  let heldByThose = 0;
  for (let suit = 0; suit < 4; suit++) if (held & (1 << suit)) heldByThose |= takes[suit];
  const reached = rules.lift === 'any-cards' ? rank - 1 : rank - 2;
  return allReach(foundations, held, reached) && allReach(foundations, heldByThose, reached - 1);
}

/** The first move to a foundation whose card passes a test, or `NO_STEP`. */
export function homeStep(board: Board, passes: (board: Board, card: CardCode) => boolean): Step {
  for (const pile of board.tables.sources) {
    const card = board.top[pile];
    if (isNext(board, card) && passes(board, card)) return stepOf(card, FOUNDATION);
  }
  return NO_STEP;
}

/**
 * `isSafe`, for a card on a board. When draws turn several cards, taking one from the waste changes which cards the
 * next pass reaches, so no waste card is safe while a redeal is left.
 */
export function isSafeOn(board: Board, card: CardCode): boolean {
  const { rules } = board;
  if (board.pile[card] === WASTE && rules.drawCount > 1 && hasRedeal(rules, board.redeals)) return false;
  return isSafe(board.tables, board.foundations, card, board.height[STOCK]);
}
