// Games as people might lose them, for measuring what the coach says of the losing move.
import { dealPosition, viewOf, type Move, type Position, type Rules } from '@patience/rules';
import { Board, MAX_MOVES, decodeMove, generate, type Step } from '@patience/rules/kernel';
import { evaluate } from '../dist/coach/evaluate.js';
import { Planner } from '../dist/coach/hints/plan.js';
import { progressMeasure } from '../dist/coach/progress.js';
import { seeded, type Random } from '../dist/coach/random.js';
import { positionsAlong } from '../dist/coach/positions-along.js';
import { lastWinnable, solve } from '../dist/index.js';
import { Packing } from '../dist/models/builders/generic/packing.js';
import { finish } from '../dist/work.js';

/** Gives the next few moves, or none to give up. */
type Player = (board: Board, random: Random, seen: ReadonlySet<string>) => readonly Step[];

const LONGEST: number = 250;
const SLIPS: number = 0.15;

const keyOf = (board: Board): string => new Packing(board).pack().join();

function legalSteps(board: Board): Step[] {
  const steps = new Int32Array(MAX_MOVES);
  return [...steps.subarray(0, generate(board, steps))];
}

/** Follows hints, but now and then makes a random move in place of the next one. */
const careless: Player = (board, random) => {
  const plan = finish(new Planner(board.rules).planning(viewOf(board.toPosition())));
  if (typeof plan === 'string') return [];
  const slip = plan.findIndex(() => random() < SLIPS);
  if (slip < 0) return plan;
  const marks = plan.slice(0, slip).map((step) => board.play(step));
  const legal = legalSteps(board);
  if (slip > 0) board.takeBack(marks[0]);
  return [...plan.slice(0, slip), legal[Math.floor(random() * legal.length)]];
};

/** Looks one move ahead, for the best-looking position that it has not been in. */
const greedy: Player = (board, random, seen) => {
  const options = legalSteps(board).flatMap((step) => {
    const mark = board.play(step);
    const option = seen.has(keyOf(board)) ? [] : [{ step, worth: evaluate(board) + random() }];
    board.takeBack(mark);
    return option;
  });
  return options.length > 0 ? [options.reduce((best, one) => (one.worth > best.worth ? one : best)).step] : [];
};

export const PLAYERS: Readonly<Record<string, Player>> = { careless, greedy };

/** The move with which a player lost a winnable deal, and the position before it. */
export function lossIn(rules: Rules, deal: number, player: Player): { position: Position; move: Move } | undefined {
  const start = dealPosition(rules, deal);
  if (solve(rules, start, { nodes: 200_000, shorten: false }).verdict !== 'winnable') return undefined;
  const board = new Board(rules, start);
  board.settle();
  const random = seeded(deal);
  const seen = new Set([keyOf(board)]);
  const moves: Move[] = [];
  while (progressMeasure(board) > 0 && moves.length < LONGEST) {
    const steps = player(board, random, seen);
    if (steps.length === 0) break;
    for (const step of steps) {
      board.play(step);
      seen.add(keyOf(board));
      moves.push(decodeMove(step));
    }
  }
  const kept = lastWinnable(rules, start, moves);
  if (kept === null || kept === moves.length) return undefined;
  return { position: positionsAlong(rules, start, moves)[kept], move: moves[kept] };
}
