import { isBuilder, viewOf, type AnyPosition, type AnyRules, type Move, type Position } from '@patience/rules';
import type { Rules, View } from '@patience/rules';
import { Board, encodeMove } from '@patience/rules/kernel';
import { finish, relaying, type Work } from '../../work.js';
import { hinting, viewsNeeded } from '../hints/hint.js';
import { lineAlong, type Line } from '../positions-along.js';
import { decidingLine } from '../verdicts.js';
import { unseenCount } from '../unseen.js';
import { rounded } from './calibration.js';
import { Estimator } from './estimator.js';

/** The chance of winning at one point of a game. It is the chance at the point before, plus `choice` and `luck`. */
export interface OddsPoint {
  /** From 0 to 1, or `null` where there is no honest figure. */
  readonly chance: number | null;
  /** What the move that led here changed, before any card that it showed. Never above 0, and 0 for a hint's move. */
  readonly choice: number;
  /** What the card that it showed changed. Both are 0 if this point or the one before has no chance. */
  readonly luck: number;
}

type Points = readonly OddsPoint[];

export const CHANCE_OF = { winnable: 1, unwinnable: 0, unknown: null } as const;

/** The estimates cannot tell a smaller loss than this from none. */
const NOISE: number = 0.03;

/**
 * Finds how much chance a move gives up against the hint's, or 0 if that is within the noise. Hints are slow, so one is
 * asked for only if the move looks bad.
 */
function* judgingChoice(
  rules: Rules,
  estimator: Estimator,
  view: View,
  earlier: () => View[],
  move: Move,
  chance: number,
): Work<number> {
  const after = yield* estimator.estimating(view, encodeMove(move));
  const isBelow = (other: number): boolean => after < other - NOISE || (after === 0 && other > 0);
  if (!isBelow(chance)) return 0;
  const hint = yield* hinting(rules, view, earlier());
  const hinted = hint.move ? yield* estimator.estimating(view, encodeMove(hint.move)) : 0;
  if (!isBelow(hinted)) return 0;
  return after === 0 ? -chance : Math.max(-chance, after - hinted);
}

/** Adds the point after `points`. Whatever change the choice does not account for is luck. */
function add(points: OddsPoint[], chance: number | null, choice: number): void {
  const before = points.at(-1)?.chance ?? null;
  if (before === null || chance === null) points.push({ chance, choice: 0, luck: 0 });
  else points.push({ chance, choice: rounded(choice), luck: rounded(chance - before - choice) });
}

/** Adds the solver's 1 or 0 for each position in which every card has been seen. `choice` goes to the first of them. */
function* addingProved(rules: Rules, line: Line, points: OddsPoint[], choice: number): Work<void> {
  const first = points.length;
  const verdicts = yield* decidingLine(rules, {
    length: line.length - first,
    positionAt: (at) => line.positionAt(first + at),
  });
  const chances = verdicts.map((verdict) => (verdict === 'pending' ? null : CHANCE_OF[verdict]));
  chances.forEach((chance, at) => add(points, chance, at === 0 ? choice : (chance ?? 0) - (chances[at - 1] ?? 0)));
}

function* addingPoints(rules: Rules, line: Line, moves: readonly Move[], points: OddsPoint[]): Work<void> {
  const board = new Board(rules, line.positionAt(0));
  let estimator: Estimator | undefined;
  let [unseen, chance, choice]: [number, number | null, number] = [Infinity, null, 0];
  for (let at = 0; unseenCount(board) > 0; at++) {
    const view = viewOf(board.toPosition());
    // The chance is estimated afresh only when a card shows, so that noise cannot pass for the effect of a move.
    if (unseenCount(board) < unseen) {
      unseen = unseenCount(board);
      estimator = Estimator.of(rules, view);
      chance = estimator ? yield* estimator.estimating(view) : null;
    } else if (chance !== null) chance = rounded(chance + choice);
    add(points, chance, choice);
    if (at === moves.length) return;
    const length = viewsNeeded(at);
    const earlier = (): View[] => Array.from({ length }, (_, index) => viewOf(line.positionAt(at - length + index)));
    choice = estimator && chance ? yield* judgingChoice(rules, estimator, view, earlier, moves[at], chance) : 0;
    board.play(encodeMove(moves[at]));
    yield;
  }
  yield* addingProved(rules, line, points, choice);
}

/** Each report copies the list of points, so a long game makes only about this many. */
const REPORTS: number = 200;

/** `oddsAlong`, as work that yields the points so far: the same list until there is a longer one. */
export function* findingOddsAlong(
  rules: AnyRules,
  start: AnyPosition,
  moves: readonly Move[],
): Generator<Points, Points, void> {
  const line = lineAlong(rules, start, moves);
  if (!isBuilder(rules)) return Array.from({ length: line.length }, () => ({ chance: null, choice: 0, luck: 0 }));
  const points: OddsPoint[] = [];
  let shown: Points = [];
  const report = (): Points => (points.length - shown.length > moves.length / REPORTS ? (shown = [...points]) : shown);
  yield* relaying(addingPoints(rules, line as Line<Position>, moves, points), report);
  return points;
}

/**
 * The chance of winning at the start and after each move, each from the cards that were visible then.
 * @throws PatienceError at an illegal move.
 */
export function oddsAlong(rules: AnyRules, start: AnyPosition, moves: readonly Move[]): Points {
  return finish(findingOddsAlong(rules, start, moves));
}
