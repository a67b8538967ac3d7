import { isBuilder, type AnyPosition, type AnyRules, type FamilyPosition } from '@patience/rules';
import type { Move, Position, Rules } from '@patience/rules';
import { Board, decodeMove, type Step } from '@patience/rules/kernel';
import { attemptsFor, type SearchAttempt } from './models/builders/choose.js';
import { ALL_REDUCTIONS, type GameModel, type Reductions } from './models/builders/model.js';
import { VerifiedLine } from './models/builders/verified-line.js';
import { BudgetedSearch, type Progress } from './search/budgeted-search.js';
import { shorteningByBeam } from './shorten/beam.js';
import { trim } from './shorten/trim.js';
import { solvingFamily } from './solve-family.js';
import type { FamilySolveOptions, Verdict } from './strategy.js';
import { finish } from './work.js';

export type { Progress, Verdict };

export interface Solution extends Progress {
  readonly verdict: Verdict;
  /** A win from the position, without its forced steps; empty unless the verdict is `winnable`. */
  readonly moves: Move[];
}

export interface SolveOptions extends FamilySolveOptions {
  /** Reductions to switch off, to check them. */
  readonly reductions?: Partial<Reductions>;
}

/** The charges for each move under which a shorter win is sought, most ambitious first, and the nodes that each gets. */
const MOVE_PENALTIES: readonly number[] = [34, 23, 13];
const SHORTER_NODES: number = 35_000;

/** Plays the win that the search has just found on a board, and returns the moves that the kernel has accepted. */
function playWin(search: BudgetedSearch, model: GameModel, board: Board): Step[] {
  const line = new VerifiedLine(board);
  model.expandToMoves(search.winningLine, line);
  if (!board.won) throw new Error('solver bug: a solution does not win');
  return line.steps;
}

function* shortWin(
  search: BudgetedSearch,
  { model, board }: SearchAttempt,
  rules: Rules,
  nodes: number | undefined,
): Generator<Progress, Step[]> {
  const position = board.toPosition();
  const trimmed = (steps: readonly Step[]): Step[] => trim(new Board(rules, position), steps);
  const lastWin = (): Step[] => trimmed(playWin(search, model, new Board(board.rules, position)));
  const steps = lastWin();
  if (rules.stock) return trimmed(yield* shorteningByBeam(search, rules, position, steps, nodes));
  for (const penalty of model.movePenalty === undefined ? [] : MOVE_PENALTIES) {
    model.movePenalty = penalty;
    if ((yield* search.run(model, SHORTER_NODES)) !== 'won') continue;
    const other = lastWin();
    return other.length < steps.length ? other : steps;
  }
  return steps;
}

function* solvingBuilder(rules: Rules, start: Position, options: SolveOptions): Generator<Progress, Solution> {
  const board = new Board(rules, start);
  board.settle();
  const reductions = options.reductions ? { ...ALL_REDUCTIONS, ...options.reductions } : ALL_REDUCTIONS;
  const search = new BudgetedSearch(options);
  for (const attempt of attemptsFor(board, reductions)) {
    const status = yield* search.run(attempt.model, attempt.nodes);
    if (status === 'exhausted' && attempt.provesLoss) return { verdict: 'unwinnable', moves: [], nodes: search.nodes };
    if (status !== 'won' || !attempt.provesWin) continue;
    const steps =
      options.shorten === false
        ? playWin(search, attempt.model, attempt.board)
        : yield* shortWin(search, attempt, rules, options.nodes);
    return { verdict: 'winnable', moves: steps.map(decodeMove), nodes: search.nodes };
  }
  return { verdict: 'unknown', moves: [], nodes: search.nodes };
}

/**
 * `solve`, a few milliseconds at a time. Between steps a worker can read its messages, and `return` cancels.
 * Like `solve`, it sees every card.
 */
export function* solving(
  rules: AnyRules,
  start: AnyPosition,
  options: SolveOptions = {},
): Generator<Progress, Solution> {
  if (isBuilder(rules)) return yield* solvingBuilder(rules, start as Position, options);
  const { verdict, moves, nodes } = yield* solvingFamily(rules, start as FamilyPosition, options);
  return { verdict, moves, nodes };
}

/** Decides whether a position can be won by someone who knows every card, face-down ones included. */
export function solve(rules: AnyRules, position: AnyPosition, options: SolveOptions = {}): Solution {
  return finish(solving(rules, position, options));
}
