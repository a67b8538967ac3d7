import { PatienceError, finishingMoves, isMove, parseMove, quote, resolveMoveIn } from '@patience/rules';
import { admit, type GameRefusal } from './admit.js';
import type { AssistEvent, CommentEvent, JumpEvent, PlayEvent, ResignEvent, Timed } from './events.js';
import type { AnyGame, HistoryNode } from './game.js';
import { ancestorAt, redoPoint, undoPoint } from './history.js';
import { parseEvent } from './parse-event.js';

/** What a player asks for. Each command that is accepted appends one event, and then what follows from it. */
export type Command =
  /** A move in any form that `parseMove` reads. */
  | (Timed & { readonly type: 'move'; readonly move: string })
  | (Timed & { readonly type: 'undo' })
  | (Timed & { readonly type: 'redo' })
  /** Goes back to the deal. Like undo, it loses nothing. */
  | (Timed & { readonly type: 'restart' })
  /** Sends the remaining cards home, once nothing is left to decide. */
  | (Timed & { readonly type: 'finish' })
  | JumpEvent
  | ResignEvent
  | CommentEvent
  | AssistEvent;

function jumpTo(point: HistoryNode | undefined, what: 'undo' | 'redo'): PlayEvent | GameRefusal {
  return point
    ? { type: 'jump', to: point.id }
    : { code: `nothing-to-${what}`, message: `there is no move to ${what}` };
}

function moveEvent({ rules, point }: AnyGame, text: unknown): PlayEvent | GameRefusal {
  if (typeof text !== 'string') return { code: 'malformed', message: 'a move is text, such as "7H-3" or "draw"' };
  const input = isMove(text) ? text : parseMove(text);
  if (!input) return { code: 'malformed', message: `${quote(text)} is not a move` };
  const move = resolveMoveIn(rules, point.position, input);
  return typeof move === 'string' ? { type: 'move', move } : move;
}

function propose(game: AnyGame, command: Command): PlayEvent | GameRefusal {
  switch (command.type) {
    case 'move':
      return moveEvent(game, command.move);
    case 'undo':
      return jumpTo(undoPoint(game), 'undo');
    case 'redo':
      return jumpTo(redoPoint(game), 'redo');
    case 'restart':
      return jumpTo(game.point.depth > 0 ? ancestorAt(game, game.point, 0) : undefined, 'undo');
    case 'finish': {
      const move = finishingMoves(game.rules, game.point.position)?.[0];
      return move ? { type: 'move', move } : { code: 'cannot-finish', message: 'the cards cannot all go home yet' };
    }
    default:
      return command;
  }
}

export function isRefusal(result: object): result is GameRefusal {
  return 'code' in result;
}

/** The event that a command asks for, or why it is refused. A malformed command is refused too. */
export function decide(game: AnyGame, command: Command): PlayEvent | GameRefusal {
  try {
    const proposed = propose(game, command);
    if (proposed !== command && isRefusal(proposed)) return proposed;
    const event = parseEvent(command.at === undefined ? proposed : { ...proposed, at: command.at });
    return admit(game, event) ?? event;
  } catch (error) {
    if (!(error instanceof PatienceError)) throw error;
    return { code: error.code === 'bad-rules' ? 'broken-rules' : 'malformed', message: error.message };
  }
}

/** Why a command would be refused, or `undefined` if it would be accepted. */
export function whyNot(game: AnyGame, command: Command): GameRefusal | undefined {
  const result = decide(game, command);
  return isRefusal(result) ? result : undefined;
}
