import { DECK, RANKS, SUITS, type Card } from '../../../cards/card.js';
import type { Move } from '../../../family/notation.js';
import { isCardMove, joinMove, splitMove } from '../move.js';
import { MAX_CELLS, MAX_COLUMNS } from '../rules.js';

/** A card's index in `DECK`: four times its rank from 0, plus its suit. */
export type CardCode = number;

/** A pile as a number: a column's index from 0, or one of the codes below. */
export type PileCode = number;

/** A move as a number: a card in the low six bits, and the pile that it goes to above them. */
export type Step = number;

/** Stands for the top card of an empty pile. */
export const NO_CARD: CardCode = 52;

export const WASTE: PileCode = MAX_COLUMNS;
export const STOCK: PileCode = 14;
/** The first cell. As the destination of a move, any free one. */
export const CELL: PileCode = 15;
export const FOUNDATION: PileCode = CELL + MAX_CELLS;
/** The destination of a step that turns its card face up. */
export const FACE_UP: PileCode = FOUNDATION + 1;
/** The destination of a move to a column that no game has. */
const NOWHERE: PileCode = FACE_UP + 1;

export const NO_STEP: Step = -1;
export const DRAW: Step = NO_CARD | (WASTE << 6);
export const REDEAL: Step = NO_CARD | (STOCK << 6);

export const rankAt = (card: CardCode): number => (card >> 2) + 1;
export const suitAt = (card: CardCode): number => card & 3;
export const cardAt = (rank: number, suit: number): CardCode => ((rank - 1) << 2) | suit;

export const stepOf = (card: CardCode, to: PileCode): Step => card | (to << 6);
export const stepCard = (step: Step): CardCode => step & 63;
export const stepTarget = (step: Step): PileCode => step >> 6;

/** What each character of a card's name adds to its code. No rank shares a letter with a suit. */
const CHARACTER_CODES: Uint8Array = new Uint8Array(128);
RANKS.forEach((rank, index) => (CHARACTER_CODES[rank.charCodeAt(0)] = index << 2));
SUITS.forEach((suit, index) => (CHARACTER_CODES[suit.charCodeAt(0)] = index));

export function encodeCard(card: Card): CardCode {
  return CHARACTER_CODES[card.charCodeAt(0)] | CHARACTER_CODES[card.charCodeAt(1)];
}

export function encodeMove(move: Move): Step {
  if (!isCardMove(move)) return move === 'draw' ? DRAW : REDEAL;
  const { card, to } = splitMove(move);
  if (typeof to === 'string') return stepOf(encodeCard(card), to === 'cell' ? CELL : FOUNDATION);
  return stepOf(encodeCard(card), to >= 0 && to < MAX_COLUMNS ? to : NOWHERE);
}

function moveOf(step: Step): Move {
  if (stepCard(step) === NO_CARD) return step === DRAW ? 'draw' : 'redeal';
  const to = stepTarget(step);
  return joinMove({ card: DECK[stepCard(step)], to: to === FOUNDATION ? 'foundation' : to === CELL ? 'cell' : to });
}

/** There are only so many moves, so each one's text is made once. */
const decoded: (Move | undefined)[] = new Array<Move | undefined>((FOUNDATION + 1) << 6);

export function decodeMove(step: Step): Move {
  return (decoded[step] ??= moveOf(step));
}
