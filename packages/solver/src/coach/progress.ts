import { STOCK, WASTE, type Board } from '@patience/rules/kernel';
import { unseenCount, unseenInStock } from './unseen.js';

/** How many cards lie on a face-up card that would not take them. */
export function misplacedInColumns(board: Board): number {
  const { cards, tables } = board;
  let count = 0;
  for (let column = 0; column < board.columns; column++) {
    const end = (column << 6) + board.height[column];
    for (let at = (column << 6) + board.faceDown[column] + 1; at < end; at++) {
      count += 1 - tables.fits[(cards[at] << 6) | cards[at - 1]];
    }
  }
  return count;
}

/**
 * Counts the misplaced cards of the columns, and the talon's cards that have been seen. Only seeing a card raises it.
 */
export function misplacedCount(board: Board): number {
  return misplacedInColumns(board) + board.height[WASTE] + board.height[STOCK] - unseenInStock(board);
}

/**
 * How far a game has to go, from what can be seen. No move raises it, under any rules. It falls with each card that
 * comes to light and then, once all are known, with each misplaced card that finds a place.
 */
export function progressMeasure(board: Board): number {
  const unseen = unseenCount(board);
  return unseen > 0 ? 52 + unseen : misplacedCount(board);
}
