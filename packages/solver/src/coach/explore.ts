import { MAX_MOVES, NO_STEP, generate, type Board, type Step } from '@patience/rules/kernel';
import { Packing } from '../models/builders/generic/packing.js';
import { SortedQueue } from '../search/queue.js';
import { TranspositionTable } from '../search/transposition-table.js';

/** Steers an exploration. Each method is called with the board standing at the end of `path`. */
interface Explorer {
  /** A move that makes all others needless here, or `NO_STEP`. */
  onlyStep?(): Step;
  /** Whether this is a position not to look beyond. */
  stopsHere(path: readonly Step[]): boolean;
  /** How soon to look beyond it: the highest goes first. */
  priority(path: readonly Step[]): number;
  /** Whether to give up, after looking beyond this many positions. */
  isEnough(positions: number): boolean;
}

const BYTES: number = 2 ** 28;
const seen: TranspositionTable = new TranspositionTable();
const steps: Int32Array = new Int32Array(MAX_MOVES);

/**
 * Tries every legal move from every position that can be reached without passing one where it stops, and leaves the board as it
 * was. No path comes back to a position. Returns whether it saw them all.
 */
export function explore(board: Board, explorer: Explorer): boolean {
  const packing = new Packing(board);
  seen.reset({ state: packing.words, keyWidth: packing.words.length }, BYTES);
  seen.add(packing.packLayout());
  const waiting = new SortedQueue<readonly Step[]>();
  waiting.push([], 0);
  for (let positions = 0; seen.size + MAX_MOVES < seen.capacity && !explorer.isEnough(positions); positions++) {
    const from = waiting.pop();
    if (!from) return true;
    // Replaying the path, instead of unpacking the state, keeps the columns in the player's order.
    const marks = from.map((step) => board.play(step));
    steps[0] = explorer.onlyStep?.() ?? NO_STEP;
    for (let at = 0, end = steps[0] === NO_STEP ? generate(board, steps) : 1; at < end; at++) {
      const mark = board.play(steps[at]);
      const path = seen.add(packing.packLayout()) > 0 && [...from, steps[at]];
      if (path && !explorer.stopsHere(path)) waiting.push(path, -explorer.priority(path));
      board.takeBack(mark);
    }
    if (marks.length > 0) board.takeBack(marks[0]);
  }
  return false;
}
