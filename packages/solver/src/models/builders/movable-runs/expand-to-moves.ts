// Turns the model's choices into ordinary moves, rearranging the columns as each needs.
import {
  DRAW,
  FOUNDATION,
  NO_CARD,
  NO_STEP,
  REDEAL,
  STOCK,
  WASTE,
  isNext,
  type CardCode,
} from '@patience/rules/kernel';
import { HOME, SPACE, toRelative, moveOf, ontoParent } from '../relative-move.js';
import type { VerifiedLine } from '../verified-line.js';

/** Moves a whole column onto a parent, if any can go. */
function mergeColumn(line: VerifiedLine): boolean {
  const { board } = line;
  for (let column = 0; column < board.columns; column++) {
    const step = board.top[column] === NO_CARD ? NO_STEP : ontoParent(board, board.cards[column << 6]);
    if (step === NO_STEP) continue;
    line.play(toRelative(board, step));
    return true;
  }
  return false;
}

function makeSpace(line: VerifiedLine): void {
  if (!line.board.top.subarray(0, line.board.columns).includes(NO_CARD)) mergeColumn(line);
}

/** Reaches the arrangement that `barsDraw` counts on: merges columns, and covers cards with their twins' children. */
function hideUsefulMoves(line: VerifiedLine): void {
  const { board } = line;
  while (mergeColumn(line));
  for (let column = 0; column < board.columns; column++) {
    const card = board.top[column];
    if (!isNext(board, card)) continue;
    const twin = card ^ 3;
    line.play(moveOf(board.cards[(board.pile[twin] << 6) + board.index[twin] + 1], card));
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
  const step = ontoParent(line.board, card);
  if (step === NO_STEP) makeSpace(line);
  line.play(step === NO_STEP ? moveOf(card, SPACE) : toRelative(line.board, step));
}

export function playHome(line: VerifiedLine, card: CardCode): void {
  const { board } = line;
  drawTo(line, card);
  const pile = board.pile[card];
  // A forced ace has gone by itself.
  if (pile === FOUNDATION) return;
  if (board.top[pile] !== card) playPlace(line, board.cards[(pile << 6) + board.index[card] + 1]);
  line.play(moveOf(card, HOME));
}
