import type { Cursor } from '@patience/replay';
import { type StatusAndMoves, statusAndMoves } from '../status.js';
import { drawMoves, drawPosition } from './board.js';
import { styled } from './colour.js';
import { nameGame } from './names.js';
import { count, plain, wrap } from './words.js';

/** How many of one move's comments are shown. */
const MAX_COMMENTS: number = 100;

export function statusAt({ tree, node }: Cursor): StatusAndMoves {
  return statusAndMoves(tree.game, node === tree.mainLine.at(-1) ? undefined : node.position);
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
