import type { Position, Rules } from '@patience/rules';
import { Board, type Step } from '@patience/rules/kernel';
import { evaluate } from '@patience/solver/internal/coach/evaluate';
import { explore } from '@patience/solver/internal/coach/explore';
import { isWaitingStep } from '@patience/solver/internal/coach/puzzles/waiting';
import { seeded, type Random } from '@patience/solver/internal/coach/random';
import { solve } from '@patience/solver';

const ATTEMPTS: number = 30;
/** How many positions the player looks beyond, in each attempt by turns. */
const LOOKAHEADS: readonly number[] = [3, 10, 30, 100, 300, 1000];
const NOISE: number = 4;
const MOVE_COST: number = 0.25;

/** The line to the best-looking position that a player finds, always thinking on from the best one so far. */
function favouriteLine(board: Board, random: Random, lookahead: number): readonly Step[] {
  let best = { worth: -Infinity, line: [] as readonly Step[] };
  explore(board, {
    stopsHere: () => false,
    priority(line) {
      const worth = evaluate(board) + NOISE * random() - MOVE_COST * line.length;
      if (worth > best.worth) best = { worth, line };
      return worth;
    },
    isEnough: (positions) => positions >= lookahead,
  });
  return best.line;
}

/** How many of its attempts a simulated player gets right, as the front ends judge: by its first move that decides. */
export function attemptsSolved(rules: Rules, position: Position): number {
  const random = seeded(1);
  const known = new Map<string, boolean>();
  let solved = 0;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const board = new Board(rules, position);
    const decided = favouriteLine(board, random, LOOKAHEADS[attempt % LOOKAHEADS.length]).some((step) => {
      const waits = isWaitingStep(board, step);
      board.play(step);
      return !waits;
    });
    if (!decided) continue;
    const reached = board.toPosition();
    const key = JSON.stringify(reached);
    if (!known.has(key)) known.set(key, solve(rules, reached, { shorten: false }).verdict === 'winnable');
    if (known.get(key)) solved++;
  }
  return solved;
}
