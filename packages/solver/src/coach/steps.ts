import { MAX_MOVES, generate, type Board, type Step } from '@patience/rules/kernel';

export function legalSteps(board: Board): Step[] {
  const legal = new Int32Array(MAX_MOVES);
  return [...legal.subarray(0, generate(board, legal))];
}

/** Looks at a board after a legal move, and then takes back that move and any that the look has played. */
export function peek<Seen>(board: Board, step: Step, look: (board: Board) => Seen): Seen {
  const mark = board.play(step);
  const seen = look(board);
  board.takeBack(mark);
  return seen;
}
