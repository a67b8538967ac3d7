import { MAX_MOVES, generate, type Board } from '@patience/rules/kernel';
import type { Random } from './random.js';
import { ruleOfThumb } from './thumb.js';

const WHIM: number = 4;
const PATIENCE: number = 12;
const steps: Int32Array = new Int32Array(MAX_MOVES);

/** Plays one game without looking ahead: each move is the one that looks best, give or take a whim. */
export function noviceWins(board: Board, random: Random): boolean {
  let start: number | undefined;
  let record = ruleOfThumb(board);
  for (let idle = 0; idle < PATIENCE && !board.won; idle++) {
    let choice = -1;
    let best = -Infinity;
    for (let at = 0, end = generate(board, steps); at < end; at++) {
      const mark = board.play(steps[at]);
      const appeal = ruleOfThumb(board) + WHIM * random();
      board.takeBack(mark);
      if (appeal > best) [choice, best] = [steps[at], appeal];
    }
    if (choice < 0) break;
    const mark = board.play(choice);
    start ??= mark;
    const worth = ruleOfThumb(board);
    if (worth > record || board.pile[choice & 63] === undefined) [record, idle] = [Math.max(record, worth), -1];
  }
  const { won } = board;
  if (start !== undefined) board.takeBack(start);
  return won;
}
