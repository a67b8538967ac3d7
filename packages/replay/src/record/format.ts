import type { Game } from '@patience/engine';
import { PatienceError } from '@patience/rules';
import { MAX_NESTING } from '../limits.js';
import { buildTree, type TreeNode } from '../tree.js';
import { formatHeaders } from './headers.js';

const WIDTH: number = 80;

function writeNode({ move, comments }: TreeNode, words: string[]): void {
  if (move) words.push(move);
  for (const text of comments)
    words.push(`{${text.replace(/[\\}]/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\r', '\\r')}}`);
}

/** Writes what follows a node, and returns the node that the line ends in. */
function writeLine(from: TreeNode, nesting: number, words: string[]): TreeNode {
  if (nesting > MAX_NESTING) {
    throw new PatienceError(
      'too-large',
      `a record's variations nest at most ${MAX_NESTING} deep; save the log instead`,
    );
  }
  let node = from;
  while (node.children.length > 0) {
    const [main, ...variations] = node.children;
    writeNode(main, words);
    for (const variation of variations) {
      const first = words.length;
      writeNode(variation, words);
      writeLine(variation, nesting + 1, words);
      words[first] = `(${words[first]}`;
      words[words.length - 1] += ')';
    }
    node = main;
  }
  return node;
}

function wrap(words: readonly string[]): string {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length < WIDTH) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines.map((line) => `${line}\n`).join('');
}

/** A game as a record: its main line, variations and comments. @throws PatienceError past the nesting limit. */
export function formatRecord(game: Game): string {
  const { root } = buildTree(game);
  const words: string[] = [];
  writeNode(root, words);
  const undone = writeLine(root, 0, words).depth - game.point.depth;
  if (game.resigned) words.push('resign');
  const headers = formatHeaders({ game, assisted: game.assisted, undone });
  return words.length > 0 ? `${headers}\n${wrap(words)}` : headers;
}
