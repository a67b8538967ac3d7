import type { Cursor } from '@patience/replay';
import { legalMoves, outcomeOf } from '@patience/rules';
import { nameGame, statusAndMoves } from '../describe.js';
import { drawMoves, drawPosition } from './board.js';
import { count, plain, styled, wrap } from './words.js';

/** How many of one move's comments are shown. */
const MAX_COMMENTS: number = 100;

/** Only the main line's end can be resigned. */
export function statusAt({ tree: { game, mainLine }, node }: Cursor): ReturnType<typeof statusAndMoves> {
  if (node === mainLine.at(-1)) return statusAndMoves(game);
  return { status: outcomeOf(game.rules, node.position), legal: legalMoves(game.rules, node.position) };
}

export function drawReplay(cursor: Cursor, reveal: boolean | undefined): string {
  const { tree, node, line } = cursor;
  const { status, legal } = statusAt(cursor);
  const aside = tree.mainLine[node.depth] === node ? '' : ' (variation)';
  const place = `move ${node.depth} of ${line.length - 1}${aside}${node.move ? `: ${node.move}` : ''}`;
  const others = (node.parent?.children ?? []).flatMap((other) => (other === node ? [] : (other.move ?? [])));
  const unshown = node.comments.length - MAX_COMMENTS;
  return [
    wrap(`${styled('bold', nameGame(tree.game))}, ${place}`),
    '',
    drawPosition(tree.game.rules, node.position, { reveal, last: node.move }),
    '',
    ...node.comments.slice(0, MAX_COMMENTS).map((comment) => wrap(`{${plain(comment)}}`)),
    ...(unshown > 0 ? [`... and ${count(unshown, 'more comment')}`] : []),
    ...(others.length > 0 ? [drawMoves('Also tried', others)] : []),
    status === 'playing' ? drawMoves('Legal moves', legal) : `The game is ${status}.`,
  ].join('\n');
}
