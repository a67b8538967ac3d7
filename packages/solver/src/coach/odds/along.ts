import { isBuilder, unseenIn, viewOf, type AnyPosition, type AnyRules, type AnyView } from '@patience/rules';
import type { Move, Rules, View } from '@patience/rules';
import { encodeMove } from '@patience/rules/kernel';
import { finish, relaying, type Work } from '../../work.js';
import { hinting, viewsNeeded } from '../hints/hint.js';
import { noiseAt, type Mistake } from '../lessons/mistake.js';
import { lineAlong, positionAfter, type Line } from '../positions-along.js';
import { decidingLine, type Verdicts } from '../verdicts.js';
import { hasOdds, rounded } from './calibration.js';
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

export const CHANCE_OF = { winnable: 1, unwinnable: 0, unknown: null, pending: null } as const;

/** What has been found along a line so far. */
export interface Weighed {
  readonly points: OddsPoint[];
  /** The mistakes that were made while a card was unseen, by the number of the move. */
  readonly mistakes: Map<number, Mistake>;
}

/** Judges a move where cards are unseen and no network knows the game. */
export type Judging = (view: AnyView, earlier: readonly AnyView[], move: Move) => Work<Mistake | undefined>;

/** Compares a move with the hint's. Hints are slow, so one is asked for only if the move looks bad. */
function* judgingByOdds(
  rules: Rules,
  estimator: Estimator,
  views: readonly AnyView[],
  move: Move,
  chance: number,
): Work<Mistake | undefined> {
  const view = views[views.length - 1] as View;
  const chanceAfter = (other: Move): Work<number> => estimator.estimating(view, encodeMove(other));
  const noise = noiseAt(chance);
  if (chance < noise) return undefined;
  const after = yield* chanceAfter(move);
  const isBelow = (other: number): boolean => after < other - noise;
  // The line's chance dates from the last card that showed, and may since have slipped by steps too small to count.
  if (!isBelow(chance) || !isBelow(yield* estimator.estimating(view))) return undefined;
  const hint = yield* hinting(rules, view, views.slice(0, -1));
  if (hint.move === null) return undefined;
  const hinted = yield* chanceAfter(hint.move);
  if (!isBelow(hinted)) return undefined;
  return {
    cost: after === 0 ? chance : Math.min(chance, hinted - after),
    plan: hint.plan,
    *isAsGood(other) {
      const worth = yield* chanceAfter(other);
      return isBelow(worth) && worth > hinted - noise;
    },
  };
}

/** Adds the point after `points`. Whatever change the choice does not account for is luck. */
function add(points: OddsPoint[], chance: number | null, choice: number): void {
  const before = points.at(-1)?.chance ?? null;
  if (before === null || chance === null) points.push({ chance, choice: 0, luck: 0 });
  else points.push({ chance, choice: rounded(choice), luck: rounded(chance - before - choice) });
}

/**
 * Weighs each move of a line from the cards that had been seen by then. The odds and the lesson both come from this.
 * @param verdicts The line's verdicts, if they are known and no card of it is unseen.
 */
export function* weighingLine(
  line: Line,
  { points, mistakes }: Weighed,
  judging?: Judging,
  verdicts?: Verdicts,
): Work<void> {
  const { rules, moves } = line;
  // A network that gives no honest odds under these rules can still compare two moves.
  const estimates = isBuilder(rules) && (judging !== undefined || hasOdds(rules));
  let position = line.positionAt(0);
  let views: AnyView[] = [];
  let estimator: Estimator | undefined;
  let [unseen, chance, choice]: [number, number | null, number] = [Infinity, null, 0];
  // A long game mostly repeats itself, and each choice is judged only once.
  const judged = new Set<string>();
  for (let at = 0; unseenIn(position).length > 0; at++) {
    const [view, move] = [viewOf(position), moves.at(at)];
    views = [...views, view].slice(-1 - viewsNeeded(at));
    // The chance is estimated afresh only when a card shows, so that noise cannot pass for the effect of a move.
    if (unseenIn(position).length < unseen) {
      unseen = unseenIn(position).length;
      estimator = estimates ? Estimator.of(rules, view as View) : undefined;
      chance = estimator ? yield* estimator.estimating(view as View) : null;
    } else if (chance !== null) chance = rounded(chance + choice);
    add(points, chance, choice);
    if (!move) return;
    const ignoresPasses = isBuilder(rules) && rules.redeals === 'unlimited';
    const key = move + JSON.stringify(ignoresPasses ? { ...view, redeals: 0 } : view);
    let mistake: Mistake | undefined;
    if (judged.size < judged.add(key).size) {
      if (estimator && chance) mistake = yield* judgingByOdds(rules as Rules, estimator, views, move, chance);
      else if (!estimator && judging) mistake = yield* judging(view, views.slice(0, -1), move);
    }
    if (mistake) mistakes.set(at + 1, mistake);
    choice = -(mistake?.cost ?? 0);
    position = positionAfter(rules, position, move);
    yield;
  }
  // Once every card has been seen, the chance is the solver's 1 or 0, and any change in it is by choice.
  const chances = (verdicts ?? (yield* decidingLine(line, points.length))).map((verdict) => CHANCE_OF[verdict]);
  chances.forEach((proved, at) => add(points, proved, at === 0 ? choice : (proved ?? 0) - (chances[at - 1] ?? 0)));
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
  if (!isBuilder(rules)) return Array.from({ length: moves.length + 1 }, () => ({ chance: null, choice: 0, luck: 0 }));
  const points: OddsPoint[] = [];
  let shown: Points = [];
  const report = (): Points => (points.length - shown.length > moves.length / REPORTS ? (shown = [...points]) : shown);
  yield* relaying(weighingLine(line, { points, mistakes: new Map() }), report);
  return points;
}

/**
 * The chance of winning at the start and after each move, each from the cards that were visible then.
 * @throws PatienceError at an illegal move.
 */
export function oddsAlong(rules: AnyRules, start: AnyPosition, moves: readonly Move[]): Points {
  return finish(findingOddsAlong(rules, start, moves));
}
