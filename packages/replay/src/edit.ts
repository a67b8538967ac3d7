// Changing a game's variations and comments. Its main line and its result always stay as they were.
import { eventsOf, gameAfter, type Command, type AnyGame, type GameEvent } from '@patience/engine';
import type { Move } from '@patience/rules';
import { replayEventsAmong } from './fold.js';
import { buildTree, type Tree, type TreeNode } from './tree.js';

/**
 * One change, as JSON. It names its node by the `moves` that lead there from the deal, so it can be stored, and applied
 * again after the game has gone on.
 */
export type Edit = { readonly moves: readonly Move[] } & (
  | { readonly type: 'variation' }
  | { readonly type: 'comment'; readonly text: string; readonly replaces?: string }
  /** Deletes the last of the moves, and all that follows it. */
  | { readonly type: 'delete-variation' }
  | { readonly type: 'delete-comment'; readonly text: string }
);

/** The moves that lead from the deal to a node. */
export function movesTo(node: TreeNode): Move[] {
  const moves: Move[] = [];
  for (let above: TreeNode | null = node; above?.move; above = above.parent) moves.push(above.move);
  return moves.reverse();
}

/** The root, and the node after each of these moves, for as far as the tree has them. */
export function nodesAlong(tree: Tree, moves: readonly Move[]): TreeNode[] {
  const line = [tree.root];
  for (const move of moves) {
    const next = line[line.length - 1].children.find((child) => child.move === move);
    if (!next) break;
    line.push(next);
  }
  return line;
}

/** The edits that would add a node, with all its comments and all that follows it. */
export function editsAdding(top: TreeNode): Edit[] {
  const nodes = [top];
  for (const node of nodes) nodes.push(...node.children);
  return nodes.flatMap((node): Edit[] => [
    ...(node.children.length === 0 ? [{ type: 'variation', moves: movesTo(node) } as const] : []),
    ...node.comments.map((text): Edit => ({ type: 'comment', moves: movesTo(node), text })),
  ]);
}

/** The game without some events. A jump names an event by its index, so each is renumbered. */
function without(game: AnyGame, isDropped: (event: GameEvent, index: number) => boolean): AnyGame {
  const kept: GameEvent[] = [];
  const renumbered: number[] = [];
  for (const [index, event] of eventsOf(game).entries()) {
    if (!isDropped(event, index)) kept.push(event.type === 'jump' ? { ...event, to: renumbered[event.to] } : event);
    renumbered.push(kept.length - 1);
  }
  return replayEventsAmong([game.rules], kept);
}

/** Makes commands at a node, and goes back. A resigned game takes no more moves, so it resigns again afterwards. */
function performAt(game: AnyGame, node: TreeNode, additions: readonly Command[]): AnyGame {
  const events = game.resigned ? eventsOf(game) : [];
  const others = events.filter(({ type }) => type !== 'resign');
  const commands: Command[] = [
    { type: 'jump', to: node.id },
    ...additions,
    { type: 'jump', to: game.point.id },
    ...events.filter((event) => event.type === 'resign'),
  ];
  return commands.reduce(gameAfter, game.resigned ? replayEventsAmong([game.rules], others) : game);
}

/** The nodes that deleting a variation would take: never those of the main line, nor those that `played` has too. */
export function deletable(tree: Tree, top: TreeNode, played?: Tree): Set<TreeNode> {
  const twins = new Map([[top, played && nodesAlong(played, movesTo(top)).at(top.depth)]]);
  const found = new Set<TreeNode>();
  for (const [node, twin] of twins) {
    if (!twin && tree.mainLine[node.depth] !== node) found.add(node);
    for (const child of node.children) {
      const childsTwin = twin?.children.find(({ move }) => move === child.move);
      twins.set(child, childsTwin);
    }
  }
  return found;
}

function edited(tree: Tree, edit: Edit, played: Tree | undefined): AnyGame {
  const { game, nodes } = tree;
  const line = nodesAlong(tree, edit.moves);
  const last = line[line.length - 1];
  const missing = edit.moves.slice(last.depth).map((move): Command => ({ type: 'move', move }));
  const indexOfComment = (text: string | undefined): number =>
    missing.length > 0
      ? -1
      : eventsOf(game).findIndex((event, i) => event.type === 'comment' && event.text === text && nodes[i] === last);

  switch (edit.type) {
    case 'variation':
      return missing.length > 0 ? performAt(game, last, missing) : game;
    case 'comment': {
      if (indexOfComment(edit.text) >= 0 && edit.text === (edit.replaces ?? edit.text)) return game;
      // If its comment or its move has been deleted meanwhile, the new text is added rather than lost.
      const comment = { type: 'comment', text: edit.text } as const;
      const index = indexOfComment(edit.replaces);
      return index < 0
        ? performAt(game, last, [...missing, comment])
        : replayEventsAmong([game.rules], eventsOf(game).with(index, comment));
    }
    case 'delete-comment': {
      const index = indexOfComment(edit.text);
      return index < 0 ? game : without(game, (_, i) => i === index);
    }
    case 'delete-variation': {
      const dropped = missing.length > 0 ? undefined : deletable(tree, last, played);
      return dropped?.size ? without(game, ({ type }, i) => type !== 'assist' && dropped.has(nodes[i])) : game;
    }
  }
}

/**
 * The tree after an edit, or the same tree if the edit changes nothing. Deleting renumbers the nodes' ids.
 * @param played Moves that must not be deleted, such as those that were really played.
 * @throws PatienceError for an illegal move, or a comment that is too long.
 */
export function applyEdit(tree: Tree, edit: Edit, played?: Tree): Tree {
  const game = edited(tree, edit, played);
  return game === tree.game ? tree : buildTree(game);
}
