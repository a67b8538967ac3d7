import { finishCostsPoints, scoresOf, whyNot, type AnyGame } from '@patience/engine';
import { sameRules, scoringsOf, withScoring } from '@patience/rules';
import { nameGame, statusAndMoves } from '../describe.js';
import { drawMoves, drawPosition } from '../terminal/board.js';
import { count, plain, sentence, styled, wrap } from '../terminal/words.js';
import { listCommands, promptFor } from './help.js';
import type { StoredSession } from './session.js';
import type { Reply } from './verbs.js';

const WAYS_OUT: string = 'Type u to undo, back to see where it went wrong, or n for a new deal.';

/** The usual score, and any other whose house rules the game is played under: "score 35", "Vegas -42". */
function scoresShown(game: AnyGame): string[] {
  const [{ rules }, scores] = [game, scoresOf(game)];
  return scoringsOf(rules)
    .filter(({ name }) => sameRules(withScoring(rules, name), rules))
    .map(({ name, title }, index) => `${index === 0 ? 'score' : title} ${scores[name]}`);
}

/** How the game stands, and what the player can do about it. */
function statusLine({ game, status, lines }: StoredSession, par?: number): string {
  const { rules, point } = game;
  switch (status) {
    case 'won': {
      const cheer = styled(['bold', 'green'], `You won in ${count(point.depth, 'move')}!`);
      return `${cheer}${par ? ` Par is ${par}.` : ''} Type share, n for a new deal, or q.`;
    }
    case 'lost':
      return `${styled('bold', 'No move is left: the game is lost.')}\n${WAYS_OUT}`;
    case 'resigned':
      return 'You resigned. Type n for a new deal, or q.';
    case 'playing':
      if (finishCostsPoints(game)) return 'Every card can go home: type f to finish. Its redeals cost points.';
      if (!whyNot(game, { type: 'finish' })) return 'Every card can go home: type f to finish.';
      if (lines.isDeadEnd(game)) return `${styled('bold', 'A dead end: no move can lead to a win.')}\n${WAYS_OUT}`;
      return styled('dim', promptFor(rules, statusAndMoves(game).legal));
  }
}

/** The table, and the answer to the player's last line. */
export function drawGame(session: StoredSession, reply: Reply, par?: number): string {
  const { game, unsaved } = session;
  const { error, message, hint, link, result, show } = reply;
  const { rules, point } = game;
  if (show === 'help') return `${listCommands(rules)}\n\n${styled('dim', 'Press Enter to see the table.')}`;
  const last = point.move ? `, move ${point.depth}: ${point.move}` : '';
  return [
    wrap([styled('bold', nameGame(game)) + last, ...scoresShown(game)].join(', ')),
    '',
    drawPosition(rules, point.position, { next: hint?.move, last: point.move }),
    '',
    ...[unsaved, error].map((text) => text && wrap(styled('red', plain(sentence(text))))),
    message && wrap(plain(hint ? `Hint: ${message}` : sentence(message))),
    link,
    result && `${result.split('\n').map(plain).join('\n')}\n`,
    show === 'moves' ? drawMoves('Legal moves', statusAndMoves(game).legal) : undefined,
    wrap(statusLine(session, par)),
  ]
    .filter((line) => line !== undefined)
    .join('\n');
}
