import { CELL, NO_CARD, STOCK, WASTE, rankAt, type Board } from '@patience/rules/kernel';
import { misplacedCount } from './progress.js';
import { unseenInStock } from './unseen.js';

/** How many of a column's face-up cards lie somewhere above a lower one. */
function blockersIn({ cards, faceDown, height }: Board, column: number): number {
  let blockers = 0;
  let lowest = 13;
  for (let index = faceDown[column]; index < height[column]; index++) {
    const rank = rankAt(cards[(column << 6) | index]);
    if (rank > lowest) blockers++;
    else lowest = rank;
  }
  return blockers;
}

/** A rough score for a position in any game: the higher the better. It counts hidden cards, and never reads them. */
export function evaluate(board: Board): number {
  const unseen = unseenInStock(board);
  let worth =
    board.home - 2 * misplacedCount(board) - 3.5 * unseen - (board.height[STOCK] - unseen + board.height[WASTE]);
  for (let cell = CELL; cell < CELL + board.rules.cells; cell++) worth -= 3 * board.height[cell];
  for (let column = 0; column < board.columns; column++) {
    worth += board.top[column] === NO_CARD ? 3 : -5 * board.faceDown[column] - 2 * blockersIn(board, column);
  }
  return worth;
}
