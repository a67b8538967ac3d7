// The engine as plain functions, for programs that have no use for an actor.
import { PatienceError, type Deal, type Rules } from '@patience/rules';
import { admit, type GameRefusal } from './admit.js';
import { decide, isRefusal, type Command } from './decide.js';
import type { DealEvent } from './events.js';
import { evolve } from './evolve.js';
import { dealEvent, openGame, type Game } from './game.js';
import { parseDealEvent, parseEvent } from './parse-event.js';
import { settle, sweepAfter } from './settle.js';

/**
 * Starts a game from a deal's number, its cards or any position, and makes its forced steps.
 * @throws PatienceError for bad rules, cards or tags.
 */
export function newGame(rules: Rules, deal: Deal, tags?: DealEvent['tags']): Game {
  return settle(foldEvent(undefined, dealEvent(rules, deal, tags)));
}

/** The game after a command and all that follows from it, or why the command is refused. */
export function perform(game: Game, command: Command, autoplay: boolean = false): Game | GameRefusal {
  const event = decide(game, command);
  return isRefusal(event) ? event : settle(evolve(game, event), sweepAfter(command, autoplay));
}

/**
 * Checks one event from an untrusted log, and appends it. The first event takes no game.
 * @throws PatienceError when the event is malformed or illegal.
 */
export function foldEvent(game: Game | undefined, data: unknown): Game {
  if (!game) return openGame(parseDealEvent(data));
  const event = parseEvent(data);
  const refusal = admit(game, event);
  if (refusal) throw new PatienceError(refusal.code === 'too-long' ? 'too-large' : 'illegal', refusal.message);
  return evolve(game, event);
}
