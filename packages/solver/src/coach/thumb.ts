import { NO_CARD, STOCK, WASTE, type Board } from '@patience/rules/kernel';
import { strayCount } from './stage.js';

/** A rule of thumb for how good a position is, in any game. It reads no card that a move has only just shown. */
export function ruleOfThumb(board: Board): number {
  let worth = 2 * board.home - 3 * strayCount(board) - 3 * board.height[STOCK] - board.height[WASTE];
  for (let column = 0; column < board.columns; column++) {
    worth += board.top[column] === NO_CARD ? 3 : -5 * board.faceDown[column];
  }
  return worth;
}
