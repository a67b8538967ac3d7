// A link holds the JSON array [headers, steps, ...comments]. Each character of `steps` is a move or a mark.
import { MAX_EVENTS, type AnyGame } from '@patience/engine';
import { PatienceError, legalMoves, type Move, type AnyPosition, type AnyRules } from '@patience/rules';
import { cursorAt, seek, type Cursor } from '../cursor.js';
import { refuse } from '../read-error.js';
import { readHeaders } from '../record/headers.js';
import { outlineOf } from '../record/outline.js';
import { RecordReader } from '../record/reader.js';
import { tokenize, type Token } from '../record/tokens.js';
import { buildTree, type Tree, type TreeNode } from '../tree.js';
import { DAMAGED, checkSize, seal, unseal } from './envelope.js';

/** A shared game, the line being followed and the move being looked at. */
export type Shared = Cursor;

const MARKS: Readonly<Record<string, Token['kind']>> = {
  '(': 'open',
  ')': 'close',
  '#': 'comment',
  '!': 'resign',
};
/** Marks the move being looked at. A second one marks the end of the line, where that move alone would give another. */
const LOOKED_AT: string = '*';

/** A move is written as its index among the choices, counted from this character code. Marks lie below it. */
const FIRST_MOVE: number = 48;

/** Sorted as text, so that links outlast any change to the order in which the kernel finds moves. */
function choices(rules: AnyRules, position: AnyPosition): Move[] {
  return legalMoves(rules, position).sort();
}

/**
 * A whole record, and the move being looked at, as an address's fragment (without its `#`).
 * @param line The line being followed through that move, from the deal to its end.
 * @throws PatienceError for a game too large to share.
 */
export function formatLink(tree: Tree, node: TreeNode = tree.root, line?: readonly TreeNode[]): string {
  const end = line?.at(-1);
  const marked = end && end !== cursorAt(tree, node).line.at(-1) ? [node.id, end.id] : [node.id];
  const { rules, resigned } = tree.game;
  const { headers, parts } = outlineOf(tree);
  const comments = parts.flatMap((part) => (typeof part === 'string' ? [] : part.comments));
  // Finding each move's index is slow, so a game that cannot fit is refused first.
  checkSize(comments.reduce((size, text) => size + text.length, headers.length + parts.length));
  const steps = parts.map((part) => {
    if (typeof part === 'string') return part;
    const { parent, move, id, comments } = part;
    const step = parent && move ? String.fromCharCode(FIRST_MOVE + choices(rules, parent.position).indexOf(move)) : '';
    return step + '#'.repeat(comments.length) + (marked.includes(id) ? LOOKED_AT : '');
  });
  return seal(JSON.stringify([headers, steps.join('') + (resigned ? '!' : ''), ...comments]));
}

function contentsOf(link: string): [headers: string, steps: string, ...comments: string[]] {
  let contents: unknown;
  try {
    contents = JSON.parse(unseal(link));
  } catch (error) {
    if (error instanceof PatienceError) throw error;
  }
  const whole = Array.isArray(contents) && contents.length >= 2 && contents.every((item) => typeof item === 'string');
  return whole ? (contents as [string, string]) : refuse(DAMAGED);
}

/** A link's game, and the ids of the points that it marks. A game of more than `limit` steps is refused unplayed. */
export function playLink(link: string, games: readonly AnyRules[], limit: number): { game: AnyGame; marked: number[] } {
  const [headers, steps, ...comments] = contentsOf(link);
  const tags = [...tokenize(headers)];
  if (tags.some(({ kind }) => kind !== 'tag')) refuse(DAMAGED);
  if (steps.length > limit) refuse(`a game holds at most ${limit} events`, 'too-large');
  const [dealt, undone] = readHeaders(headers, tags, { games });
  const reader = new RecordReader(headers, dealt);
  const marked: number[] = [];
  let commented = 0;
  for (const step of steps) {
    const { rules, point } = reader.game;
    if (step === LOOKED_AT) {
      marked.push(point.id);
      continue;
    }
    const kind = MARKS[step] ?? 'move';
    let text: string | undefined = '';
    if (kind === 'move') text = choices(rules, point.position)[step.charCodeAt(0) - FIRST_MOVE];
    if (kind === 'comment') text = comments[commented++];
    reader.take({ kind, offset: 0, text: text ?? refuse(DAMAGED), value: '' });
  }
  return { game: reader.finish(0, undone), marked };
}

/**
 * Opens a link: a whole address, or its fragment with or without the `#`.
 * @param games Games in code that it may name, besides those that are built in.
 * @throws PatienceError when it is cut off, altered, too large, or from a newer release.
 */
export function readLink(link: string, games: readonly AnyRules[] = []): Shared {
  const { game, marked } = playLink(link, games, MAX_EVENTS);
  const tree = buildTree(game);
  const [lookedAt = 0, end = lookedAt] = marked;
  return seek(cursorAt(tree, tree.nodes[end]), tree.nodes[lookedAt].depth);
}
