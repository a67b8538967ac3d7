import { MAX_NESTING } from '../limits.js';
import { refuse } from '../read-error.js';
import type { Tree, TreeNode } from '../tree.js';
import { formatHeaders } from './format-headers.js';

/** A node, standing for its move and its comments, or a parenthesis round a variation. */
export type Part = TreeNode | '(' | ')';

/** Adds what follows a node, and returns the node that its line ends in. */
function addLine(from: TreeNode, nesting: number, parts: Part[]): TreeNode {
  if (nesting > MAX_NESTING) refuse(`variations nest at most ${MAX_NESTING} deep; save the log instead`, 'too-large');
  let node = from;
  while (node.children.length > 0) {
    const [main, ...variations] = node.children;
    parts.push(main);
    for (const variation of variations) {
      parts.push('(', variation);
      addLine(variation, nesting + 1, parts);
      parts.push(')');
    }
    node = main;
  }
  return node;
}

/** What a record and a link both hold, in the order in which they hold it. The root is the first part. */
export function outlineOf({ game, root }: Tree): { readonly headers: string; readonly parts: readonly Part[] } {
  const parts: Part[] = [root];
  const undone = addLine(root, 0, parts).depth - game.point.depth;
  return { headers: formatHeaders(game, undone), parts };
}
