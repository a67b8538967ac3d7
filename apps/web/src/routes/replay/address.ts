// The page's address holds all that is on show, so that a reload or a bookmark brings it back:
//   #…        the game, the line being followed and the move being looked at, as a share link
//   at=…      for a stored game whose changes are all saved, that line and that move
//   review=…  the end of the line under review; empty for the main line
//   retry     the player is trying the losing move again
import { orRefusal } from '$lib/or-refusal.js';
import type { Replay } from '@patience/board';
import { formatLink, movesTo, nodesAlong, type Tree, type TreeNode } from '@patience/replay';

export interface ReviewRequest {
  /** The last node of the line to review. */
  readonly end: TreeNode;
  readonly trying: boolean;
  /** Whether the address also named a move to look at, which the review must then leave on show. */
  readonly resumed?: boolean;
}

/**
 * A place on the line to `end`, as its depth and the moves chosen where the tree forks: "7_3.JD-10" is move 7, after
 * JD-10 as move 3. A line that goes on past the place has its last move named too.
 */
function formatPlace(end: TreeNode, depth: number = end.depth): string {
  const forks: string[] = [];
  for (let above = end; above.parent; above = above.parent) {
    if (above.parent.children.length > 1 || (above === end && depth < end.depth)) {
      forks.push(`${above.depth}.${above.move}`);
    }
  }
  return [depth, ...forks.reverse()].join('_');
}

/** The last node that a place names. */
function parsePlace(tree: Tree, place: string): TreeNode | undefined {
  const [depth, ...forks] = place.split('_');
  const chosen = new Map(forks.map((fork) => fork.split('.') as [string, string]));
  const last = Math.max(...[depth, ...chosen.keys()].map((number) => parseInt(number)));
  let node: TreeNode | undefined = tree.root;
  while (node && node.depth !== last) {
    const wanted: string | undefined = chosen.get(String(node.depth + 1));
    node = node.children.find(({ move }) => wanted === undefined || move === wanted);
  }
  return node;
}

export function addressOf(replay: Replay, { saved, review }: { saved: boolean; review?: ReviewRequest }): URL {
  const address = new URL(location.href);
  const query = address.searchParams;
  for (const name of ['at', 'review', 'retry']) query.delete(name);
  const { tree, line, node } = replay;
  if (saved) query.set('at', formatPlace(line === tree.mainLine ? node : line[line.length - 1], node.depth));
  if (review) query.set('review', review.end === tree.mainLine.at(-1) ? '' : formatPlace(review.end));
  if (review?.trying) query.set('retry', '');
  // A game too large for a link is still shown, and sharing it says why there is none.
  const link = orRefusal(() => formatLink(tree, node, line));
  address.hash = link instanceof Error ? '' : link;
  return address;
}

/** Takes a replay to the move that an address names, and gives the review that it asks for. */
export function restoreView(replay: Replay, { searchParams: query, hash }: URL): ReviewRequest | undefined {
  const { tree } = replay;
  const at = query.get('at') ?? '';
  const followed = parsePlace(tree, at);
  if (followed) replay.follow(movesTo(followed), parseInt(at));
  const { node } = replay;
  const place = query.get('review');
  const end = place === '' ? tree.mainLine.at(-1) : parsePlace(tree, place ?? '');
  if (!end) return undefined;
  // A move may lie on several lines, and the one to follow is the one under review.
  if (nodesAlong(tree, movesTo(end))[node.depth] === node) replay.follow(movesTo(end), node.depth);
  return { end, trying: query.has('retry'), resumed: query.has('at') || (hash !== '' && node !== tree.root) };
}
