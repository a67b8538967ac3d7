import { finishingMoves, nextForced, safeMove } from '@patience/rules';
import { cardsIn } from './card-set.js';
import type { PlayEvent } from './events.js';
import { evolve } from './evolve.js';
import type { AnyGame } from './game.js';

/** Which cards go to the foundations without being asked, beyond forced aces. */
export type Sweep = 'none' | 'safe' | 'finish' | 'safe-then-finish';

/** The next event that follows by itself: a forced step, or else a move of the sweep. */
function nextAutomatic({ rules, point }: AnyGame, sweep: Sweep): PlayEvent | undefined {
  const forced = nextForced(rules, point.position);
  if (forced || sweep === 'none') return forced;
  const safe = sweep === 'finish' ? undefined : safeMove(rules, point.position, cardsIn(point.held));
  // Finishing would retake a card that the player has brought back, so then it waits to be asked.
  const finishes = sweep === 'finish' || (sweep === 'safe-then-finish' && cardsIn(point.held).length === 0);
  const move = safe ?? (finishes ? finishingMoves(rules, point.position)?.[0] : undefined);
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
export function sweepAfter(command: { readonly type: string }, autoplay: boolean, autoFinish: boolean = false): Sweep {
  if (command.type === 'finish') return 'finish';
  if (command.type !== 'move' || !autoplay) return 'none';
  return autoFinish ? 'safe-then-finish' : 'safe';
}
