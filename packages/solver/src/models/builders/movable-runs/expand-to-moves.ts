// Turns the model's choices into ordinary moves, rearranging the columns as each needs.
import { DRAW, NO_CARD, REDEAL, STOCK, WASTE, isNext, type CardCode } from '@patience/rules/kernel';
import { HOME, SPACE, childOn, moveOf, placing, targetIn, toRelative } from '../relative-move.js';
import type { VerifiedLine } from '../verified-line.js';

/** Moves a whole column onto a parent, if any can go. */
function mergeColumn(line: VerifiedLine): boolean {
  const { board } = line;
  for (let column = 0; column < board.columns; column++) {
    if (board.top[column] === NO_CARD) continue;
    const move = placing(board, board.cards[column << 6]);
    if (targetIn(move) === SPACE) continue;
    line.play(move);
    return true;
  }
  return false;
}

/** Reaches the arrangement that `barsDraw` counts on: merges columns, and covers cards with their twins' children. */
function hideUsefulMoves(line: VerifiedLine): void {
  const { board } = line;
  while (mergeColumn(line));
  for (let column = 0; column < board.columns; column++) {
    const card = board.top[column];
    if (!isNext(board, card)) continue;
    line.play(moveOf(childOn(board, card ^ 3), card));
    column = -1;
  }
}

export function playDraw(line: VerifiedLine): void {
  if (line.board.rules.draw === 'last-resort') hideUsefulMoves(line);
  line.play(toRelative(line.board, DRAW));
}

/** Brings a card of the talon to the top of the waste. */
function drawTo(line: VerifiedLine, card: CardCode): void {
  const { board } = line;
  for (let redeals = 0; board.pile[card] === STOCK || (board.pile[card] === WASTE && board.top[WASTE] !== card);) {
    if (board.height[STOCK] > 0) playDraw(line);
    else if (redeals++ === 0) line.play(toRelative(board, REDEAL));
    else throw new Error('solver bug: a solution plays a card that no draw reaches');
  }
}

export function playPlace(line: VerifiedLine, card: CardCode): void {
  drawTo(line, card);
  const { board } = line;
  const move = placing(board, card);
  if (targetIn(move) === SPACE && !board.top.subarray(0, board.columns).includes(NO_CARD)) mergeColumn(line);
  line.play(move);
}

export function playHome(line: VerifiedLine, card: CardCode): void {
  const { board } = line;
  drawTo(line, card);
  if (board.pile[card] < WASTE && childOn(board, card) !== NO_CARD) playPlace(line, childOn(board, card));
  line.play(moveOf(card, HOME));
}
