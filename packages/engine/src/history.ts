import { pointAt, type Game, type Point } from './game.js';

/** The `skip` of a new child of `parent`: a skew-binary jump pointer (Myers, 1983). */
export function skipBelow(game: Game, parent: Point): number {
  if (parent.skip === null) return parent.id;
  const once = pointAt(game, parent.skip);
  if (once.skip === null) return parent.id;
  const twice = pointAt(game, once.skip);
  return parent.depth - once.depth === once.depth - twice.depth ? twice.id : parent.id;
}

/** The point at a depth on the line that leads to `point`. */
export function ancestorAt(game: Game, point: Point, depth: number): Point {
  while (point.depth > depth && point.skip !== null && point.parent !== null) {
    const far = pointAt(game, point.skip);
    point = far.depth >= depth ? far : pointAt(game, point.parent);
  }
  return point;
}

/** The points from the deal to the current position: the game without what was undone. */
export function lineOf(game: Game): Point[] {
  const line = [game.point];
  for (let point = game.point; point.parent !== null;) line.push((point = pointAt(game, point.parent)));
  return line.reverse();
}

/** The point one move further along the line that was undone. */
export function pointAfter(game: Game, point: Point): Point | undefined {
  const tip = pointAt(game, game.tip);
  return tip.depth > point.depth ? ancestorAt(game, tip, point.depth + 1) : undefined;
}

/** The point before the player's last move. */
export function undoPoint(game: Game): Point | undefined {
  let { point } = game;
  while (point.auto && point.parent !== null) point = pointAt(game, point.parent);
  return point.parent === null ? undefined : pointAt(game, point.parent);
}

/** The point after the next undone move, and the autoplay that followed it. */
export function redoPoint(game: Game): Point | undefined {
  let point = pointAfter(game, game.point);
  for (let next = point; next && (next === point || next.auto); next = pointAfter(game, next)) point = next;
  return point;
}
