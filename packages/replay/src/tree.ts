import { eventsOf, pointAt, type Game } from '@patience/engine';
import type { Move, Position } from '@patience/rules';

/** A position in the tree of variations, after its move's forced steps. */
export interface TreeNode {
  /** Where this is in the log: `{ type: 'jump', to: id }` goes on from here. It stays the same as the log grows. */
  readonly id: number;
  readonly parent: TreeNode | null;
  /** The main continuation first, then the variations in the order they were played. */
  readonly children: readonly TreeNode[];
  /** How many moves lead here from the deal. */
  readonly depth: number;
  readonly move: Move | null;
  /** Whether autoplay made the move. */
  readonly auto: boolean;
  /** Milliseconds of play when the move was first made, if the log has times. */
  readonly at: number | undefined;
  readonly position: Position;
  readonly comments: readonly string[];
}

/** Everything played in a game. A move made twice from one position is one node. */
export interface Tree {
  readonly game: Game;
  readonly root: TreeNode;
  /** The nodes from the deal to where the game stands, indexed by depth. */
  readonly mainLine: readonly TreeNode[];
  /** For each event of the log, the node that it belongs to. */
  readonly nodes: readonly TreeNode[];
}

interface Growing extends Omit<TreeNode, 'id' | 'position' | 'children'> {
  id: number;
  position: Position;
  readonly parent: Growing | null;
  children: Growing[];
  readonly comments: string[];
}

function sprout(game: Game, id: number, parent: Growing | null, at: number | undefined): Growing {
  const { depth, move, auto, position } = pointAt(game, id);
  const node: Growing = { id, parent, children: [], depth, move, auto, at, position, comments: [] };
  // Most nodes have one child, and pushing it would reserve room for seventeen.
  if (parent) parent.children = parent.children.length > 0 ? [...parent.children, node] : [node];
  return node;
}

function childBy({ children }: Growing, move: Move): Growing | undefined {
  return children.find((child) => child.move === move);
}

/** Makes the line to `end` the main one, and returns it. */
function promote(end: Growing): Growing[] {
  const line = [end];
  for (let node = end; node.parent; node = node.parent) {
    const { children } = node.parent;
    if (children[0] !== node) children.unshift(...children.splice(children.indexOf(node), 1));
    line.push(node.parent);
  }
  return line.reverse();
}

export function buildTree(game: Game): Tree {
  const events = eventsOf(game);
  const root = sprout(game, 0, null, 0);
  const nodes = [root];
  let node = root;
  for (let index = 1; index < events.length; index++) {
    const event = events[index];
    if (event.type === 'move') {
      node = childBy(node, event.move) ?? sprout(game, index, node, event.at ?? (event.auto && node.at));
    } else if (event.type === 'jump') {
      node = nodes[event.to];
    } else if (event.type === 'comment') {
      node.comments.push(event.text);
    } else if ('card' in event && node.id === index - 1) {
      node.id = index;
      node.position = pointAt(game, index).position;
    }
    nodes.push(node);
  }
  // The line that redo would follow runs through where the game stands.
  return { game, root, mainLine: promote(nodes[game.tip]).slice(0, node.depth + 1), nodes };
}
