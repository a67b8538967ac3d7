import { MAX_MOVES, NO_CARD, WASTE, generate, type Board, type Step } from '@patience/rules/kernel';

/** A position that a survey has reached. */
interface Reached {
  readonly path: readonly Step[];
  readonly promise: number;
}

export interface Surveyor {
  /** Whether the board, on which `path` has just been played, is a place to stop. */
  isGoal(path: readonly Step[]): boolean;
  /** How soon to look beyond the board as it stands: the highest goes first. */
  promise(path: readonly Step[]): number;
  /** Whether to give up, after looking beyond this many positions. */
  isEnough(positions: number): boolean;
}

const beneath: number[] = new Array<number>(NO_CARD);

/** Names a position by what each card lies on, so that the order of the columns plays no part. */
export function keyOf({ cards, pile, index }: Board): string {
  for (let card = 0; card < NO_CARD; card++) {
    if (pile[card] >= WASTE) beneath[card] = NO_CARD + pile[card];
    else beneath[card] = index[card] === 0 ? NO_CARD : cards[(pile[card] << 6) + index[card] - 1];
  }
  return String.fromCharCode(...beneath);
}

/** Keeps the most promising last, and of equals the earliest. */
function enqueue(waiting: Reached[], reached: Reached): void {
  let low = 0;
  for (let high = waiting.length; low < high;) {
    const middle = (low + high) >> 1;
    if (waiting[middle].promise < reached.promise) low = middle + 1;
    else high = middle;
  }
  waiting.splice(low, 0, reached);
}

/**
 * Tries every move from every position that can be reached without passing a goal, and leaves the board as it was.
 * No path comes back to a position. Returns whether it saw them all.
 */
export function survey(board: Board, surveyor: Surveyor): boolean {
  const steps = new Int32Array(MAX_MOVES);
  const known = new Set([keyOf(board)]);
  const waiting: Reached[] = [{ path: [], promise: 0 }];
  for (let positions = 0; !surveyor.isEnough(positions); positions++) {
    const from = waiting.pop();
    if (!from) return true;
    const marks = from.path.map((step) => board.play(step));
    for (let at = 0, end = generate(board, steps); at < end; at++) {
      const mark = board.play(steps[at]);
      const key = keyOf(board);
      if (!known.has(key)) {
        known.add(key);
        const path = [...from.path, steps[at]];
        if (!surveyor.isGoal(path)) enqueue(waiting, { path, promise: surveyor.promise(path) });
      }
      board.takeBack(mark);
    }
    if (marks.length > 0) board.takeBack(marks[0]);
  }
  return false;
}
