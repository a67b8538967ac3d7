import { NO_CARD, STOCK, WASTE, rankAt, type Board } from '@patience/rules/kernel';
import { strayCount } from './stage.js';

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

/** How good a position looks at a glance, in any game. It counts hidden cards, and never reads them. */
export function ruleOfThumb(board: Board): number {
  let worth = board.home - 2 * strayCount(board) - 3.5 * board.height[STOCK] - board.height[WASTE];
  for (let column = 0; column < board.columns; column++) {
    worth += board.top[column] === NO_CARD ? 3 : -5 * board.faceDown[column] - 2 * blockersIn(board, column);
  }
  return worth;
}
