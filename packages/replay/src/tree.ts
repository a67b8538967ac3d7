import { eventsOf, nodeAt, pointAt, type AnyGame } from '@patience/engine';
import type { Move, AnyPosition } from '@patience/rules';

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
  readonly position: AnyPosition;
  readonly comments: readonly string[];
}

/** Everything played in a game. A move made twice from one position is one node. */
export interface Tree {
  readonly game: AnyGame;
  readonly root: TreeNode;
  /** The nodes from the deal to where the game stands, indexed by depth. */
  readonly mainLine: readonly TreeNode[];
  /** For each event of the log, the node that it belongs to. */
  readonly nodes: readonly TreeNode[];
}

/** Shared by every node that has no children or no comments, as a tree may have a million nodes. */
const NONE: readonly never[] = [];

class Growing implements TreeNode {
  children: readonly Growing[] = NONE;
  comments: readonly string[] = NONE;
  readonly depth: number;
  readonly move: Move | null;
  readonly auto: boolean;

  constructor(
    private readonly game: AnyGame,
    public id: number,
    readonly parent: Growing | null,
    readonly at: number | undefined,
  ) {
    ({ depth: this.depth, move: this.move, auto: this.auto } = nodeAt(game, id));
    // Unlike `push` and spreading, `concat` reserves no room to grow.
    if (parent) parent.children = parent.children.concat(this);
  }

  get position(): AnyPosition {
    return pointAt(this.game, this.id).position;
  }

  comment(text: string): void {
    if (this.comments === NONE) this.comments = [text];
    else (this.comments as string[]).push(text);
  }
}

/** Makes the line to `end` the main one, and returns it. */
function promote(end: Growing): Growing[] {
  const line = [end];
  for (let node = end; node.parent; node = node.parent) {
    const { children } = node.parent;
    if (children[0] !== node) node.parent.children = [node, ...children.filter((child) => child !== node)];
    line.push(node.parent);
  }
  return line.reverse();
}

export function buildTree(game: AnyGame): Tree {
  const events = eventsOf(game);
  const root = new Growing(game, 0, null, 0);
  const nodes = [root];
  let node = root;
  for (let index = 1; index < events.length; index++) {
    const event = events[index];
    if (event.type === 'move') {
      const known = node.children.find(({ move }) => move === event.move);
      node = known ?? new Growing(game, index, node, event.at ?? (event.auto && node.at));
    } else if (event.type === 'jump') {
      node = nodes[event.to];
    } else if (event.type === 'comment') {
      node.comment(event.text);
    } else if ('card' in event && node.id === index - 1) {
      node.id = index;
    }
    nodes.push(node);
  }
  // The line that redo would follow runs through where the game stands.
  return { game, root, mainLine: promote(nodes[game.tip]).slice(0, node.depth + 1), nodes };
}
