import { finishingMoves, nextForced, safeMove } from '@patience/rules';
import { cardsIn } from './card-set.js';
import type { PlayEvent } from './events.js';
import { evolve } from './evolve.js';
import type { AnyGame } from './game.js';
import { finishCostsPoints } from './scores.js';

/** Which cards go to the foundations without being asked, beyond forced aces. */
export type Sweep = 'none' | 'safe' | 'finish' | 'safe-then-finish' | 'safe-then-free-finish';

/** Whether autoplay also finishes a game. With `if-free` it waits for as long as that would cost points. */
export type AutoFinish = boolean | 'if-free';

function finishes(game: AnyGame, sweep: Sweep): boolean {
  if (sweep === 'finish') return true;
  // Finishing would retake a card that the player has brought back, so then it waits to be asked.
  if (sweep === 'safe' || cardsIn(game.point.held).length > 0) return false;
  return sweep === 'safe-then-finish' || !finishCostsPoints(game);
}

/** The next event that follows by itself: a forced step, or else a move of the sweep. */
function nextAutomatic(game: AnyGame, sweep: Sweep): PlayEvent | undefined {
  const { rules, point } = game;
  const forced = nextForced(rules, point.position);
  if (forced || sweep === 'none') return forced;
  const safe = sweep === 'finish' ? undefined : safeMove(rules, point.position, cardsIn(point.held));
  const move = safe ?? (finishes(game, sweep) ? finishingMoves(rules, point.position)?.[0] : undefined);
  return move && { type: 'move', move, auto: true };
}

/** Appends every event that follows by itself, telling `appended` of each and of the game just after it. */
export function settle<G extends AnyGame>(
  game: G,
  sweep: Sweep = 'none',
  appended?: (event: PlayEvent, game: G) => void,
): G {
  for (let event = nextAutomatic(game, sweep); event; event = nextAutomatic(game, sweep)) {
    game = evolve(game, event) as G;
    appended?.(event, game);
  }
  return game;
}

/** The sweep that follows a command. Only a move starts one, so going back never settles again. */
export function sweepAfter(command: string, autoplay: boolean, autoFinish: AutoFinish = false): Sweep {
  if (command === 'finish') return 'finish';
  if (command !== 'move' || !autoplay) return 'none';
  if (!autoFinish) return 'safe';
  return autoFinish === 'if-free' ? 'safe-then-free-finish' : 'safe-then-finish';
}
