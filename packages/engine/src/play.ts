// The engine as plain functions, for programs that have no use for an actor.
import { PatienceError, type AnyDeal, type AnyRules } from '@patience/rules';
import { admit, type GameRefusal } from './admit.js';
import { decide, isRefusal, type Command } from './decide.js';
import type { DealEvent } from './events.js';
import { evolve } from './evolve.js';
import { dealEvent, openGame, type AnyGame, type Game } from './game.js';
import { parseDealEvent, parseEvent } from './parse-event.js';
import { settle, sweepAfter } from './settle.js';

/** A new game, before any forced step. */
export function dealGame<R extends AnyRules>(rules: R, deal: AnyDeal, tags?: DealEvent['tags']): Game<R> {
  return foldEvent(undefined, dealEvent(rules, deal, tags), [rules]) as Game<R>;
}

/**
 * Starts a game from a deal's number, its cards or any position, and makes its forced steps.
 * @throws PatienceError for bad rules, cards or tags.
 */
export function newGame<R extends AnyRules>(rules: R, deal: AnyDeal, tags?: DealEvent['tags']): Game<R> {
  return settle(dealGame(rules, deal, tags));
}

/** The game after a command and all that follows from it, or why the command is refused. */
export function perform<G extends AnyGame>(game: G, command: Command, autoplay: boolean = false): G | GameRefusal {
  const event = decide(game, command);
  return isRefusal(event) ? event : settle(evolve(game, event) as G, sweepAfter(command.type, autoplay));
}

function errorOf({ code, message }: GameRefusal): PatienceError {
  return new PatienceError(
    code === 'too-long' ? 'too-large' : code === 'malformed' ? 'bad-syntax' : 'illegal',
    message,
  );
}

/** Like `perform`, for a command or a move that ought to be legal. @throws PatienceError if it is refused. */
export function gameAfter<G extends AnyGame>(game: G, command: Command | string): G {
  const after = perform(game, typeof command === 'string' ? { type: 'move', move: command } : command);
  if (isRefusal(after)) throw errorOf(after);
  return after;
}

/**
 * Checks one event from an untrusted log, and appends it. The first event takes no game.
 * @param games The games in code that the log may name. It never holds or loads code itself.
 * @throws PatienceError when the event is malformed or illegal.
 */
export function foldEvent(game: Game | undefined, data: unknown): Game;
export function foldEvent(game: AnyGame | undefined, data: unknown, games?: readonly AnyRules[]): AnyGame;
export function foldEvent(game: AnyGame | undefined, data: unknown, games: readonly AnyRules[] = []): AnyGame {
  if (!game) return openGame(parseDealEvent(data), games);
  const event = parseEvent(data);
  const refusal = admit(game, event);
  if (refusal) throw errorOf(refusal);
  return evolve(game, event);
}
