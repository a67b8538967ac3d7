import type { TreeNode } from '@patience/replay';
import { cardLabel, cardName, cardsOf, describeMoveIn, type AnyRules, type Move } from '@patience/rules';

/** One row of a move list: a move of the line, a comment on it, or another move that was played in its place. */
export type Row =
  | { readonly kind: 'move' | 'variation'; readonly node: TreeNode }
  | { readonly kind: 'comment'; readonly node: TreeNode; readonly text: string };

const PREVIEW_MOVES: number = 4;

/**
 * A line as rows. Only its own variations are listed; theirs show once they are entered. So a list has
 * one level however deep the tree is, and rows of one height, of which few need drawing.
 */
export function rowsOf(line: readonly TreeNode[]): Row[] {
  const variations = (nodes: readonly TreeNode[]): Row[] => nodes.map((node) => ({ kind: 'variation', node }));
  const rows = line.flatMap((node): Row[] => [
    { kind: 'move', node },
    ...node.comments.map((text): Row => ({ kind: 'comment', node, text })),
    ...variations(node.parent?.children.filter((other) => other !== node) ?? []),
  ]);
  return [...rows, ...variations(line[line.length - 1].children)];
}

/** A move in words for a screen reader, which may skip ♥ or call it a "black heart suit". */
export function spokenMove(rules: AnyRules, move: Move): string {
  const words = describeMoveIn(rules, move);
  return cardsOf(move).reduce((spoken, card) => spoken.replace(cardLabel(card), cardName(card)), words);
}

function shortMove(move: Move): string {
  const cards = cardsOf(move);
  const written = cards.length > 0 ? move.toUpperCase().replace('-', '→') : move;
  return cards.reduce((text, card) => text.replace(card, cardLabel(card)), written);
}

/** The first few moves of the line that starts at a node. `name` writes a move. */
export function preview(start: TreeNode, name: (move: Move) => string = shortMove): string {
  const words: string[] = [];
  for (let node = start as TreeNode | undefined; node?.move; node = node.children.at(0)) {
    if (words.length === PREVIEW_MOVES) return `${words.join(', ')} …`;
    words.push(name(node.move));
  }
  return words.join(', ');
}
