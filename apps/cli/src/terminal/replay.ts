import { legalMoves, statusOf, type Status } from '@patience/engine';
import type { Cursor } from '@patience/replay';
import { outcomeOf, type Move } from '@patience/rules';
import { drawMoves, drawPosition, nameGame } from './board.js';
import { coloursFor, plain, wrap } from './output.js';

export function standingAt({ tree, node }: Cursor): { status: Status; legal: Move[] } {
  const { game, mainLine } = tree;
  const status = node === mainLine.at(-1) ? statusOf(game) : outcomeOf(game.rules, node.position);
  return { status, legal: status === 'playing' ? legalMoves(game.rules, node.position) : [] };
}

export function drawReplay(cursor: Cursor, reveal: boolean | undefined): string {
  const { tree, node, line } = cursor;
  const { status, legal } = standingAt(cursor);
  const aside = tree.mainLine[node.depth] === node ? '' : ' (variation)';
  const place = `move ${node.depth} of ${line.length - 1}${aside}${node.move ? `: ${node.move}` : ''}`;
  const others = (node.parent?.children ?? []).flatMap((other) => (other === node ? [] : (other.move ?? [])));
  return [
    wrap(`${coloursFor().bold(nameGame(tree.game))}, ${place}`),
    '',
    drawPosition(tree.game.rules, node.position, { reveal, mark: node.move }),
    '',
    ...node.comments.map((comment) => wrap(`{${plain(comment)}}`)),
    ...(others.length > 0 ? [drawMoves('Also tried', others)] : []),
    status === 'playing' ? drawMoves('Legal moves', legal) : `The game is ${status}.`,
  ].join('\n');
}
