import type { CardBit } from '../../models/builders/bitsets/card-sets.js';
import type { Route, VisibleState } from './visible-state.js';
import type { GreedyPlayer, Guess } from './greedy-player.js';

/** Chances that differ by less than this are equal. */
const ROUNDING: number = 1e-9;

/**
 * The route with the best chance over every order of the unseen cards, when each later choice is made as well as it
 * can be without knowing them. `undefined` if working it out weighs more routes than `work`.
 */
export function bestInEndgame(
  player: GreedyPlayer,
  first: readonly Route[],
  cards: readonly CardBit[],
  work: number,
): Guess | undefined {
  const known = new Map<number, number>();
  const limit = player.work + work;

  /** Returns the exact chance if it is above `floor`. It stops and returns 0 as soon as the chance cannot be. */
  function chanceAfter(state: VisibleState, unseen: readonly CardBit[], floor: number): number {
    if (unseen.length === 0) return 1;
    const key = state.hash();
    let chance = known.get(key);
    if (chance !== undefined) return chance;
    chance = 1;
    for (const card of unseen) {
      const rest = unseen.filter((other) => other !== card);
      chance -= (1 - bestOf(player.routesFrom(state.seeing(card)), rest).chance) / unseen.length;
      if (chance < floor + ROUNDING || player.work > limit) return 0;
    }
    known.set(key, chance);
    return chance;
  }

  function bestOf(routes: readonly Route[], unseen: readonly CardBit[]): Guess {
    const order = routes.length > 1 ? player.ranked(routes).map(({ route }) => route) : routes;
    let best = { route: order[0], chance: 0 };
    for (const route of order) {
      const chance = chanceAfter(route.state, unseen, best.chance);
      if (chance > best.chance) best = { route, chance };
      if (best.chance === 1 || player.work > limit) break;
    }
    return best;
  }

  const best = bestOf(first, cards);
  return player.work > limit ? undefined : best;
}
