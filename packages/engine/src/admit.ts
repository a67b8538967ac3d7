import { cardLabel, checkMove, nextForced, type Forced, type Refusal } from '@patience/rules';
import { itemAt } from './append-only-list.js';
import { MAX_EVENTS, type PlayEvent } from './events.js';
import { nodeAt, statusOf, type AnyGame } from './game.js';

type GameFault =
  'too-long' | 'game-over' | 'forced-step' | 'no-such-point' | 'nothing-to-undo' | 'nothing-to-redo' | 'cannot-finish';

/** Why the rules, or the state of the game, refuse something. */
export type GameRefusal = Refusal<Refusal['code'] | GameFault>;

/** Room for the forced and automatic steps that may follow a player's last event. */
const RESERVE: number = 200;

function describeForced({ type, card }: Forced): string {
  return `${cardLabel(card)} ${{ ace: 'goes to its foundation', 'turn-up': 'turns up', forced: 'moves by itself' }[type]}`;
}

function gameOver(game: AnyGame): GameRefusal | undefined {
  const status = statusOf(game);
  if (status === 'playing') return undefined;
  const why = { won: 'it is already won', lost: 'no move is left', resigned: 'it was resigned' }[status];
  return { code: 'game-over', message: `the game is over: ${why}` };
}

function admitJump(game: AnyGame, to: number): GameRefusal | undefined {
  // A position with a forced step left is followed by that step in the log. Asking there spares rebuilding it.
  const isSettled = (id: number): boolean => id + 1 === game.log.length || !('card' in itemAt(game.log, id + 1).event);
  if (to < game.log.length && isSettled(nodeAt(game, to).id)) return undefined;
  return { code: 'no-such-point', message: `event ${to} is not a position that play can go on from` };
}

/** Why a well-formed event cannot come next in a game, or `undefined` if it can. */
export function admit(game: AnyGame, event: PlayEvent): GameRefusal | undefined {
  const forced = nextForced(game.rules, game.point.position);
  if (forced) {
    if (event.type === forced.type && event.card === forced.card) return undefined;
    return { code: 'forced-step', message: `first ${describeForced(forced)}` };
  }
  if (game.log.length >= MAX_EVENTS - ('auto' in event ? RESERVE / 2 : RESERVE)) {
    return { code: 'too-long', message: `a game holds at most ${MAX_EVENTS} events` };
  }
  if ('card' in event) return { code: 'forced-step', message: `it is not now that ${describeForced(event)}` };
  if (event.type === 'jump') return game.resigned ? gameOver(game) : admitJump(game, event.to);
  if (event.type !== 'move') return event.type === 'resign' ? gameOver(game) : undefined;
  const refusal = checkMove(game.rules, game.point.position, event.move);
  return refusal || game.resigned ? (gameOver(game) ?? refusal) : undefined;
}
