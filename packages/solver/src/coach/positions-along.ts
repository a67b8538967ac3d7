import { PatienceError, checkMove, type Move, type Position, type Rules } from '@patience/rules';
import { Board, encodeMove } from '@patience/rules/kernel';

/** The positions of a line: at its start, and after each move. */
export interface Line {
  readonly length: number;
  positionAt(moves: number): Position;
}

/** The positions of the longest line would not fit in memory, so a `Line` keeps only one in this many. */
const CHECKPOINT_EVERY: number = 64;

/** The position at the start and after every `stride` moves. @throws PatienceError at an illegal move. */
export function positionsAlong(rules: Rules, start: Position, moves: readonly Move[], stride: number = 1): Position[] {
  const board = new Board(rules, start);
  board.settle();
  let position = board.toPosition();
  const positions = [position];
  for (const [index, move] of moves.entries()) {
    const refusal = checkMove(rules, position, move);
    if (refusal) throw new PatienceError('illegal', `move ${index + 1}, ${move}: ${refusal.message}`);
    board.play(encodeMove(move));
    position = board.toPosition();
    if ((index + 1) % stride === 0) positions.push(position);
  }
  return positions;
}

/** @throws PatienceError at an illegal move. */
export function lineAlong(rules: Rules, start: Position, moves: readonly Move[]): Line {
  const checkpoints = positionsAlong(rules, start, moves, CHECKPOINT_EVERY);
  return {
    length: moves.length + 1,
    positionAt(at) {
      const rest = at % CHECKPOINT_EVERY;
      return positionsAlong(rules, checkpoints[(at - rest) / CHECKPOINT_EVERY], moves.slice(at - rest, at))[rest];
    },
  };
}
