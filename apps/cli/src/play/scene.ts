import { legalMoves, statusOf, viewOf, type Game } from '@patience/engine';
import { finishingMoves } from '@patience/rules';
import { isDeadEnd } from '@patience/solver';
import { drawMoves, drawPosition, nameGame } from '../terminal/board.js';
import { coloursFor, count, plain, sentence, wrap } from '../terminal/output.js';
import type { Session } from './session.js';
import { HELP } from './help.js';
import type { Reply } from './table.js';

/** How the game stands, and what the player can do about it. */
function outlook(game: Game): string {
  const { rules, point } = game;
  const colours = coloursFor();
  switch (statusOf(game)) {
    case 'won':
      return `${colours.bold(colours.green(`You won in ${count(point.depth, 'move')}!`))} Type n for a new deal, or q.`;
    case 'lost':
      return `${colours.bold('No move is left: the game is lost.')} Type u to undo, back, or n for a new deal.`;
    case 'resigned':
      return 'You resigned. Type n for a new deal, or q.';
    case 'playing':
      if (finishingMoves(rules, point.position)) return 'Every card can go home: type f to finish.';
      if (isDeadEnd(rules, viewOf(point.position))) {
        return `${colours.bold('A dead end: no move leads anywhere new.')} Type u to undo, back, or n for a new deal.`;
      }
      return colours.dim(
        `Type a card (7h) or a column (5)${rules.stock ? ', d to draw' : ''}, u undo, h hint, ? help, q quit`,
      );
  }
}

/** The table, and the answer to the player's last line. */
export function drawScene({ game, unsaved }: Session, { error, message, hint, link, show }: Reply): string {
  const { rules, point } = game;
  const colours = coloursFor();
  if (show === 'help') return `${HELP}\n\n${colours.dim('Press Enter to see the table.')}`;
  const last = point.move ? `, move ${point.depth}: ${point.move}` : '';
  return [
    wrap(colours.bold(nameGame(game)) + last),
    '',
    drawPosition(rules, point.position, { mark: hint?.move ?? point.move }),
    '',
    ...[unsaved, error].map((text) => text && wrap(colours.red(plain(sentence(text))))),
    message && wrap(plain(hint ? `Hint: ${message}` : message[0].toUpperCase() + message.slice(1))),
    link,
    show === 'moves' ? drawMoves('Legal moves', legalMoves(rules, point.position)) : undefined,
    wrap(outlook(game)),
  ]
    .filter((line) => line !== undefined)
    .join('\n');
}
