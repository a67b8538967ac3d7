import { STOCK, WASTE, rankAt, suitAt, type Board, type CardCode } from '@patience/rules/kernel';

/** What each thing is likely to add to a win, in moves. Larger weights make the beam greedy, and its wins longer. */
const WEIGHTS = { talon: 0.5, faceDown: 0.3, overSuit: 1.3, wasteOverSuit: 0.9, overParent: 0.5, column: 0.3 };

/** The rank of each suit's lowest card so far in the pile that is being read. */
const lowest: Uint8Array = new Uint8Array(4);

function startPile(): void {
  lowest[0] = lowest[1] = lowest[2] = lowest[3] = 13;
}

/** Reads a pile's next card. Returns whether it lies over a lower card of its suit, and so cannot go straight home. */
function isOverSuit(card: CardCode): boolean {
  if (rankAt(card) > lowest[suitAt(card)]) return true;
  lowest[suitAt(card)] = rankAt(card);
  return false;
}

/** No win is shorter than this: a move for each card that is not home, and the draws that empty the stock. */
export function fewestMoves(board: Board): number {
  return 52 - board.home + Math.ceil(board.height[STOCK] / board.rules.drawCount);
}

/** Guesses how many more moves than `fewestMoves` a win will take. */
export function extraMoves(board: Board): number {
  const { cards, height, faceDown } = board;
  const { fits } = board.tables;
  let moves = WEIGHTS.talon * (height[STOCK] + height[WASTE]);
  startPile();
  for (let index = 0; index < height[WASTE]; index++) {
    if (isOverSuit(cards[(WASTE << 6) | index])) moves += WEIGHTS.wasteOverSuit / board.rules.drawCount;
  }
  for (let column = 0; column < board.columns; column++) {
    if (faceDown[column] === 0) continue;
    moves += WEIGHTS.column + WEIGHTS.faceDown * faceDown[column];
    startPile();
    for (let index = 0, base = column << 6; index < height[column]; index++) {
      const card = cards[base | index];
      for (let under = 0; under < index && index <= faceDown[column]; under++) {
        if (fits[(card << 6) | cards[base | under]]) moves += WEIGHTS.overParent;
      }
      if (!isOverSuit(card)) continue;
      moves += WEIGHTS.overSuit;
      // One move takes all of the face-up cards away.
      if (index >= faceDown[column]) break;
    }
  }
  return moves;
}
