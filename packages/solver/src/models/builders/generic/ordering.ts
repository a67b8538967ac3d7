import { CELL, NO_CARD, STOCK, WASTE, rankAt, type Board } from '@patience/rules/kernel';

/** A rough distance from a win, for any rules: cards left to play, and cards that lie in the way of lower ones. */
export function costOf(board: Board): number {
  const { cards, height, faceDown } = board;
  // A draw must add nothing, or every use of the cells and spaces would be tried before it.
  let cost = 2 * (52 - board.home) + 6 * (height[STOCK] + height[WASTE]);
  if (board.rules.redeals !== 'unlimited') cost += 10 * board.redeals;
  for (let cell = CELL; cell < CELL + board.rules.cells; cell++) cost += 6 * height[cell];
  for (let column = 0; column < board.columns; column++) {
    cost += 6 * faceDown[column] + (height[column] > 0 ? 5 : 0);
    let lowest = NO_CARD;
    for (let index = 0, under = NO_CARD; index < height[column]; index++) {
      const card = cards[(column << 6) | index];
      if (under !== NO_CARD && board.tables.fits[(card << 6) | under] === 0) cost += 4;
      if (rankAt(card) > rankAt(lowest)) cost += 3;
      else lowest = card;
      under = card;
    }
  }
  return cost;
}
