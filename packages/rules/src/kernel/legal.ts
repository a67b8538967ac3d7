import type { Board } from './board.js';
import { DRAW, FOUNDATION, NO_CARD, NO_STEP, STOCK, WASTE } from './codes.js';
import { cardAt, rankAt, stepCard, stepOf, stepTarget, suitAt } from './codes.js';
import type { CardCode, PileCode, Step } from './codes.js';

/** Why the rules refuse a move. */
export type Fault =
  | 'no-stock'
  | 'stock-empty'
  | 'not-last-resort'
  | 'no-such-column'
  | 'hidden'
  | 'covered'
  | 'single-cards-only'
  | 'not-a-run'
  | 'already-there'
  | 'no-worry-back'
  | 'forced-ace'
  | 'won'
  | 'not-next'
  | 'kings-only'
  | 'does-not-build';

/** No position has more legal moves than this. */
export const MAX_MOVES: number = 704;

function fits(board: Board, card: CardCode, top: CardCode): boolean {
  return board.tables.fits[(card << 6) | top] === 1;
}

/** Whether a card is the next one for its foundation. */
export function isNext(board: Board, card: CardCode): boolean {
  return board.foundations[suitAt(card)] === card >> 2 && card !== NO_CARD;
}

/** The index of the deepest card that can be lifted from a column that has cards. */
function liftableFrom(board: Board, column: PileCode): number {
  let index = board.height[column] - 1;
  if (board.rules.lift === 'single-cards') return index;
  const { cards } = board;
  const base = column << 6;
  while (index > board.faceDown[column] && fits(board, cards[base + index], cards[base + index - 1])) index--;
  return index;
}

function worryFault(board: Board, card: CardCode): Fault | null {
  if (!board.rules.worryBack) return 'no-worry-back';
  if (board.won) return 'won';
  if (board.rules.forcedAces && rankAt(card) === 1) return 'forced-ace';
  return board.foundations[suitAt(card)] === rankAt(card) ? null : 'covered';
}

/** Whether a step is one of those that bar a last-resort draw. */
function isUseful(board: Board, step: Step): boolean {
  const card = stepCard(step);
  const from = board.pile[card];
  const to = stepTarget(step);
  if (to === FOUNDATION || from === WASTE) return true;
  if (from === FOUNDATION || board.index[card] !== board.faceDown[from]) return false;
  return board.faceDown[from] > 0 || board.top[to] !== NO_CARD;
}

function firstUseful(board: Board, steps: Int32Array, start: number, end: number): Step {
  for (let at = start; at < end; at++) if (isUseful(board, steps[at])) return steps[at];
  return NO_STEP;
}

const scratch: Int32Array = new Int32Array(MAX_MOVES);

/** A move that bars drawing under `draw=last-resort`, or `NO_STEP`. */
export function usefulStep(board: Board): Step {
  return firstUseful(board, scratch, 0, generateCardMoves(board, scratch, 0));
}

function drawFault(board: Board): Fault | null {
  if (!board.tables.piles[STOCK]) return 'no-stock';
  if (board.height[STOCK] === 0) return 'stock-empty';
  return board.rules.draw === 'last-resort' && usefulStep(board) !== NO_STEP ? 'not-last-resort' : null;
}

function liftFault(board: Board, card: CardCode, to: PileCode): Fault | null {
  const from = board.pile[card];
  if (from === FOUNDATION) return worryFault(board, card);
  if (board.top[from] === card) return null;
  if (from === WASTE || to === FOUNDATION) return 'covered';
  if (board.index[card] >= liftableFrom(board, from)) return null;
  return board.rules.lift === 'runs' ? 'not-a-run' : 'single-cards-only';
}

/** Why a move is illegal on a settled board, or `null` if it is legal. */
export function check(board: Board, step: Step): Fault | null {
  if (step === DRAW) return drawFault(board);
  const card = stepCard(step);
  const to = stepTarget(step);
  if (!board.tables.piles[to]?.target) return 'no-such-column';
  const from = board.pile[card];
  // One answer for the stock and for face-down cards, so that a refusal never tells where a hidden card is.
  if (from === STOCK || (from < WASTE && board.index[card] < board.faceDown[from])) return 'hidden';
  if (from === to) return 'already-there';
  const fault = liftFault(board, card, to);
  if (fault) return fault;
  if (to === FOUNDATION) return isNext(board, card) ? null : 'not-next';
  if (fits(board, card, board.top[to])) return null;
  return board.top[to] === NO_CARD ? 'kings-only' : 'does-not-build';
}

function generatePlaces(board: Board, card: CardCode, steps: Int32Array, end: number): number {
  const from = board.pile[card];
  if (from !== FOUNDATION && board.top[from] === card && isNext(board, card)) steps[end++] = stepOf(card, FOUNDATION);
  for (let to = 0; to < board.columns; to++) {
    if (to !== from && fits(board, card, board.top[to])) steps[end++] = stepOf(card, to);
  }
  return end;
}

function generateCardMoves(board: Board, steps: Int32Array, end: number): number {
  for (const pile of board.tables.reserves) {
    if (board.top[pile] !== NO_CARD) end = generatePlaces(board, board.top[pile], steps, end);
  }
  for (let column = 0; column < board.columns; column++) {
    if (board.top[column] === NO_CARD) continue;
    for (let index = liftableFrom(board, column); index < board.height[column]; index++) {
      end = generatePlaces(board, board.cards[(column << 6) | index], steps, end);
    }
  }
  for (let suit = 0; suit < 4; suit++) {
    const card = cardAt(board.foundations[suit], suit);
    if (card >= 0 && !worryFault(board, card)) end = generatePlaces(board, card, steps, end);
  }
  return end;
}

/** Writes every legal move on a settled board into `steps` from `start`, and returns where the list ends. */
export function generate(board: Board, steps: Int32Array, start: number = 0): number {
  let end = generateCardMoves(board, steps, start);
  if (!drawFault(board)) steps[end++] = DRAW;
  return end;
}
