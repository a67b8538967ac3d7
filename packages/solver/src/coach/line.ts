import { PatienceError, checkMove, type Move, type Position, type Rules } from '@patience/rules';
import { Board, encodeMove } from '@patience/rules/kernel';

/** The position at the start and after each move. @throws PatienceError at an illegal move. */
export function positionsAlong(rules: Rules, start: Position, moves: readonly Move[]): Position[] {
  const board = new Board(rules, start);
  board.settle();
  const positions = [board.toPosition()];
  for (const [index, move] of moves.entries()) {
    const refusal = checkMove(rules, positions[index], move);
    if (refusal) throw new PatienceError('illegal', `move ${index + 1}, ${move}: ${refusal.message}`);
    board.play(encodeMove(move));
    positions.push(board.toPosition());
  }
  return positions;
}
