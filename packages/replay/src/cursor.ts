import type { Tree, TreeNode } from './tree.js';

/** A place in a replay. It is immutable, and moving it appends nothing to the log. */
export interface Cursor {
  readonly tree: Tree;
  /** The line being followed, from the deal to its end, indexed by depth. */
  readonly line: readonly TreeNode[];
  readonly node: TreeNode;
}

/** A cursor on any node: on the main line, or else on the line through that node. It starts at the deal. */
export function cursorAt(tree: Tree, node: TreeNode = tree.root): Cursor {
  if (tree.mainLine[node.depth] === node) return { tree, line: tree.mainLine, node };
  const line: TreeNode[] = [];
  for (let above: TreeNode | null = node; above; above = above.parent) line.push(above);
  line.reverse();
  for (let below = node.children[0]; below; below = below.children[0]) line.push(below);
  return { tree, line, node };
}

/** Moves along the cursor's line to a depth, stopping at either end. It takes constant time. */
export function seek(cursor: Cursor, depth: number): Cursor {
  return { ...cursor, node: cursor.line[Math.max(0, Math.min(depth, cursor.line.length - 1))] };
}

/** Moves forward, or back for a negative count. */
export function step(cursor: Cursor, moves: number): Cursor {
  return seek(cursor, cursor.node.depth + moves);
}
