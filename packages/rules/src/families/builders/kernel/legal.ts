import type { Fault } from '../refusal.js';
import { hasRedeal } from '../rules.js';
import type { Board } from './board.js';
import { CELL, DRAW, FOUNDATION, NO_CARD, NO_STEP, REDEAL, STOCK, WASTE } from './codes.js';
import { cardAt, rankAt, stepCard, stepOf, stepTarget, suitAt } from './codes.js';
import type { CardCode, PileCode, Step } from './codes.js';

/** No position has more legal moves than this: at most, each of 52 cards can go to 13 columns, and a few elsewhere. */
export const MAX_MOVES: number = 768;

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
  if (board.rules.lift === 'any-cards') return board.faceDown[column];
  const { cards } = board;
  const base = column << 6;
  while (index > board.faceDown[column] && fits(board, cards[base + index], cards[base + index - 1])) index--;
  return index;
}

/**
 * The most cards that can go to a column at once. A supermove stands for moves of single cards: each free cell holds one,
 * and each space besides the target doubles the run, unless it takes only kings.
 */
export function runLimit(board: Board, to: PileCode): number {
  const { rules, height } = board;
  if (rules.lift !== 'supermoves') return rules.lift === 'single-cards' ? 1 : NO_CARD;
  let limit = 1;
  for (let cell = CELL; cell < CELL + rules.cells; cell++) limit += 1 - height[cell];
  for (let column = 0; column < board.columns && rules.spaces === 'anything'; column++) {
    if (height[column] === 0 && column !== to) limit *= 2;
  }
  return limit;
}

function isTooLong(board: Board, card: CardCode, to: PileCode): boolean {
  const from = board.pile[card];
  return from < WASTE && board.top[from] !== card && board.height[from] - board.index[card] > runLimit(board, to);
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

const scratch: Int32Array = new Int32Array(MAX_MOVES);

/** A move that bars drawing under `draw=last-resort`, or `NO_STEP`. */
export function usefulStep(board: Board): Step {
  const end = generateCardMoves(board, scratch, 0);
  for (let at = 0; at < end; at++) if (isUseful(board, scratch[at])) return scratch[at];
  return NO_STEP;
}

function drawFault(board: Board): Fault | null {
  if (!board.rules.stock) return 'no-stock';
  if (board.height[STOCK] === 0) return 'stock-empty';
  return board.rules.draw === 'last-resort' && usefulStep(board) !== NO_STEP ? 'not-last-resort' : null;
}

function redealFault(board: Board): Fault | null {
  if (!board.rules.stock) return 'no-stock';
  if (!hasRedeal(board.rules, board.redeals)) return 'no-redeal';
  if (board.height[STOCK] > 0) return 'stock-not-empty';
  return board.height[WASTE] > 0 ? null : 'waste-empty';
}

function liftFault(board: Board, card: CardCode, to: PileCode): Fault | null {
  const from = board.pile[card];
  if (from === FOUNDATION) return worryFault(board, card) ?? (to === CELL ? 'columns-only' : null);
  if (board.top[from] === card) return null;
  if (from === WASTE || to >= CELL) return 'covered';
  if (board.index[card] >= liftableFrom(board, from)) return null;
  return board.rules.lift === 'single-cards' ? 'single-cards-only' : 'not-a-run';
}

/** Why a move is illegal on a settled board, or `null` if it is legal. */
export function check(board: Board, step: Step): Fault | null {
  if (step === DRAW) return drawFault(board);
  if (step === REDEAL) return redealFault(board);
  const card = stepCard(step);
  const to = stepTarget(step);
  if (to === CELL && board.rules.cells === 0) return 'no-cells';
  if (to >= board.columns && to !== CELL && to !== FOUNDATION) return 'no-such-column';
  const from = board.pile[card];
  // One answer for the stock and for face-down cards, so that a refusal never tells where a hidden card is.
  if (from === STOCK || (from < WASTE && board.index[card] < board.faceDown[from])) return 'hidden';
  if (from === to || (to === CELL && from > CELL && from < FOUNDATION)) return 'already-there';
  const fault = liftFault(board, card, to);
  if (fault) return fault;
  if (to === FOUNDATION) return isNext(board, card) ? null : 'not-next';
  if (to === CELL) return board.freeCell() < 0 ? 'no-free-cell' : null;
  if (fits(board, card, board.top[to])) return isTooLong(board, card, to) ? 'run-too-long' : null;
  return board.top[to] === NO_CARD ? 'kings-only' : 'does-not-build';
}

/** The index that `NO_CARD` has among the ranks, just above the king's. */
const SPACE: number = NO_CARD >> 2;

/** For each rank from 0, a bit for each column whose top card has it. A card need try only the next rank and the spaces. */
const endingIn: Int32Array = new Int32Array(SPACE + 1);

function generatePlaces(board: Board, card: CardCode, steps: Int32Array, end: number): number {
  const from = board.pile[card];
  const onTop = from !== FOUNDATION && board.top[from] === card;
  if (onTop && isNext(board, card)) steps[end++] = stepOf(card, FOUNDATION);
  for (let targets = endingIn[(card >> 2) + 1] | endingIn[SPACE]; targets !== 0; targets &= targets - 1) {
    const to = 31 - Math.clz32(targets & -targets);
    if (to !== from && fits(board, card, board.top[to]) && !isTooLong(board, card, to)) steps[end++] = stepOf(card, to);
  }
  if (onTop && from < CELL && board.freeCell() >= 0) steps[end++] = stepOf(card, CELL);
  return end;
}

function generateCardMoves(board: Board, steps: Int32Array, end: number): number {
  for (let rank = 0; rank <= SPACE; rank++) endingIn[rank] = 0;
  for (let column = 0; column < board.columns; column++) endingIn[board.top[column] >> 2] |= 1 << column;
  for (const pile of board.tables.reserves) {
    if (board.top[pile] !== NO_CARD) end = generatePlaces(board, board.top[pile], steps, end);
  }
  for (let column = 0; column < board.columns; column++) {
    if (board.top[column] === NO_CARD) continue;
    for (let index = liftableFrom(board, column); index < board.height[column]; index++) {
      end = generatePlaces(board, board.cards[(column << 6) | index], steps, end);
    }
  }
  for (let suit = 0; suit < 4 && board.rules.worryBack; suit++) {
    const card = cardAt(board.foundations[suit], suit);
    if (card >= 0 && !worryFault(board, card)) end = generatePlaces(board, card, steps, end);
  }
  return end;
}

/** Writes every legal move on a settled board into `steps` from `start`, and returns where the list ends. */
export function generate(board: Board, steps: Int32Array, start: number = 0): number {
  let end = generateCardMoves(board, steps, start);
  if (!drawFault(board)) steps[end++] = DRAW;
  else if (!redealFault(board)) steps[end++] = REDEAL;
  return end;
}
