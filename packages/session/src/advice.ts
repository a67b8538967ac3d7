// What a session asks of a solver, and how it puts a game to one.
import { ancestorAt, historyOf, nodeAt, pointAt, type AnyGame, type AnyPoint } from '@patience/engine';
import { viewOf, type Move, type AnyView } from '@patience/rules';
import type * as solver from '@patience/solver';
import type { Hint, LosingMove, MoveOdds, Verdict } from '@patience/solver';

export type { Hint, MoveOdds, Verdict };

/** A call that may answer later. */
export type Deferred<Call> = Call extends (...args: infer Args) => infer Value
  ? (...args: Args) => Value | Promise<Value>
  : never;

/** The calls of `@patience/solver` that a session makes. */
export interface Solver {
  readonly viewsNeeded: typeof solver.viewsNeeded;
  readonly hint: Deferred<typeof solver.hint>;
  readonly oddsOf?: Deferred<typeof solver.oddsOf>;
  readonly isDeadEnd: Deferred<typeof solver.isDeadEnd>;
  readonly lastWinnable: Deferred<typeof solver.lastWinnable>;
  readonly judgeMove: Deferred<typeof solver.judgeMove>;
  readonly solve: Deferred<typeof solver.solve>;
}

/** Gives the solver's calls for one question. Their work can be dropped once the signal aborts. */
export type Adviser = (signal: AbortSignal) => Solver;

/** The last position of a game's line that is proved winnable. */
export interface WayBack {
  readonly point: AnyPoint;
  /** The moves played since, which going back undoes. */
  readonly undone: readonly Move[];
  /** The first of them, if it is proved to lose. The solver may only have failed to decide it. */
  readonly lostBy?: Move;
}

/** A game as the solver takes it: the position after the deal, and the moves from there to where it stands. */
export function playedLine<G extends AnyGame>(game: G): [start: G['point']['position'], moves: Move[]] {
  return [pointAfterMoves(game, 0).position, historyOf(game).flatMap(({ move }) => move ?? [])];
}

/** The position after so many moves of a game's line. */
export function pointAfterMoves<G extends AnyGame>(game: G, moves: number): G['point'] {
  return pointAt(game, ancestorAt(game, game.point, moves).id);
}

/** A game as a hint takes it. Only the earlier views that a hint reads are built, so a long game costs no more. */
export function recentViews(game: AnyGame, viewsNeeded: Solver['viewsNeeded']): [view: AnyView, earlier: AnyView[]] {
  const { depth, position } = game.point;
  const length = viewsNeeded(depth);
  const earlier = Array.from({ length }, (_, index) => viewOf(pointAfterMoves(game, depth - length + index).position));
  return [viewOf(position), earlier];
}

/** The move that led to a point of a game, with the view before it. An id that the game lacks gives none. */
export function moveTo(game: AnyGame, id: number): LosingMove<AnyView>[] {
  if (!Number.isInteger(id) || id < 0 || id >= game.log.length) return [];
  const { move, parent } = nodeAt(game, id);
  return move && parent !== null ? [{ view: viewOf(pointAt(game, parent).position), move }] : [];
}

export async function findWayBack(solver: Solver, game: AnyGame): Promise<WayBack | undefined> {
  const [start, moves] = playedLine(game);
  const depth = await solver.lastWinnable(game.rules, start, moves);
  if (depth === null) return undefined;
  const [point, undone] = [pointAfterMoves(game, depth), moves.slice(depth)];
  const loses = undone.length > 0 && (await solver.judgeMove(game.rules, point.position, undone[0])) === 'unwinnable';
  return { point, undone, lostBy: loses ? undone[0] : undefined };
}
