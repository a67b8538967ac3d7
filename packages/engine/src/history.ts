import { nodeAt, pointAt, type AnyGame, type HistoryNode } from './game.js';

/** The `skip` of a new child of `parent`: a skew-binary jump pointer (Myers, 1983). */
export function skipBelow(game: AnyGame, parent: HistoryNode): number {
  if (parent.skip === null) return parent.id;
  const once = nodeAt(game, parent.skip);
  if (once.skip === null) return parent.id;
  const twice = nodeAt(game, once.skip);
  return parent.depth - once.depth === once.depth - twice.depth ? twice.id : parent.id;
}

/** The point at a depth on the line that leads to `point`. */
export function ancestorAt(game: AnyGame, point: HistoryNode, depth: number): HistoryNode {
  while (point.depth > depth && point.skip !== null && point.parent !== null) {
    const far = nodeAt(game, point.skip);
    point = far.depth >= depth ? far : nodeAt(game, point.parent);
  }
  return point;
}

/** The nodes from the deal to the current position: the game without what was undone. */
export function historyOf(game: AnyGame): HistoryNode[] {
  const line: HistoryNode[] = [game.point];
  for (let node = line[0]; node.parent !== null;) line.push((node = nodeAt(game, node.parent)));
  return line.reverse();
}

/** `historyOf`, with every position. In a very long game that takes much more time and memory. */
export function lineOf<G extends AnyGame>(game: G): G['point'][] {
  return historyOf(game).map(({ id }) => pointAt(game, id));
}

/** The point one move further along the line that was undone. */
export function pointAfter(game: AnyGame, point: HistoryNode): HistoryNode | undefined {
  const tip = nodeAt(game, game.tip);
  return tip.depth > point.depth ? ancestorAt(game, tip, point.depth + 1) : undefined;
}

/** The point before the player's last move. */
export function undoPoint(game: AnyGame): HistoryNode | undefined {
  let point: HistoryNode = game.point;
  while (point.auto && point.parent !== null) point = nodeAt(game, point.parent);
  return point.parent === null ? undefined : nodeAt(game, point.parent);
}

/** The point after the next undone move, and the autoplay that followed it. */
export function redoPoint(game: AnyGame): HistoryNode | undefined {
  let point = pointAfter(game, game.point);
  for (let next = point; next && (next === point || next.auto); next = pointAfter(game, next)) point = next;
  return point;
}
